"""A route is called by the colour that it is drawn in."""

import re

import pytest

from staff.bus.bots.random_players import RandomBots
from staff.bus.questions import open_questions
from staff.bus.views.explanation import event_lines
from staff.bus.views.narration import describe, status_lines
from staff.core.text import Refusal
from staff.locale.layout import lines_of
from tests.support.bus import RULES, new_game, play
from tests.support.side import ask, played, refused

KEYS = {"en": r"\b(red|green|blue)\b", "ja": r"赤|(?<!青)緑|青(?!緑)|\b(red|green|blue)\b"}


@pytest.mark.parametrize(("language", "name"), [("en", "violet"), ("ja", "紫")])
def test_nothing_that_is_said_uses_a_routes_key(language, name):
    first, said = new_game(2, rounds=3), []
    for entry, game in played(RULES, RandomBots(1), play(first, "reroute 1 blue")):
        said += [describe([entry], game), *status_lines(game)]
        said += [line for event in game.events for line in event_lines(game, event)]
        said += [option.label for question in open_questions(game) for option in question.options]
    for line in ("reroute 1", "reroute 1 orange", "reroute 1 purple"):
        with pytest.raises(Refusal) as refusal:
            play(first, line)
        said.append(refusal.value.text)
    text = "\n".join(line for thing in said for line in lines_of(thing, language))
    assert name in text and not re.search(KEYS[language], text)


def test_a_key_is_still_typed_stored_and_given_in_json(staff):
    ask(staff, "bus new Ann Bo")
    assert "now violet" in ask(staff, "bus reroute 1 青")
    assert "on orange" in ask(staff, "bus rule bus 2 4 red up --reason set")
    assert "These do: teal" in refused(staff, "bus rule bus 2 3 red up --reason set")
    assert [bus["route"] for bus in staff.json("status")["buses"]] == ["blue", "red", "red", "green"]
