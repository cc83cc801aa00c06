"""Random corrections of random evenings. Doing what each refusal says must lead to the end, never in a circle."""

import random
import re
from collections import Counter

import pytest

from tests.support.any_evening import Evening, some_cards, some_votes
from tests.support.commands import typed
from tests.support.scribe import spaced

# The correction itself was wrong or empty, and the refusal says what to do in its place.
DEAD_ENDS = (
    "already recorded",
    "not one that stands",
    "has not been enacted",
    "no count yet",
    "gone by the schedule",
    "named twice",
    "First say who stood",
)


def a_line(rng, game, rows):
    term = rng.choice(game.terms)
    others = [player for player in game.players if player not in term.candidates]
    lineup = [*term.candidates]
    lineup[rng.randrange(len(lineup))] = rng.choice(others)
    return rng.choice(
        [
            spaced("count", term.number, *some_votes(rng, game, term)),
            spaced("pledge", term.number, rng.choice(term.winners or term.candidates), *some_cards(rng)),
            spaced("candidates", term.number, *lineup),
            spaced("strike", rng.choice(list(rows))),
        ]
    )


def advice(rng, said):
    """A command to run first, or flags to add."""
    if found := re.search(r"`staff (rule allow \S+|back \d+)`", said):
        return found[1] + " --reason why" * found[1].startswith("rule"), ""
    if found := re.search(r"--choose (\S+)=VALUE, with one of (.*?)\.( |$)", said):
        return None, f"--choose {found[1]}={rng.choice(found[2].split(', '))}"
    if found := re.search(r"--pledge (\d+)=CARD,CARD", said):
        return None, f"--pledge {found[1]}={','.join(some_cards(rng))}"
    if found := re.search(r"--janken [\d,]*\d|--accept|--strike-others", said):
        return None, found[0]
    return None


@pytest.mark.long
@pytest.mark.parametrize("lucks", [range(3), range(3, 6)])
def test_following_the_advice_leads_to_the_correction(lucks):
    assert sum(map(advice_followed, lucks)) > 0


def advice_followed(luck):
    """How often, in one evening, advice was needed and led to the correction."""
    evening, rng, followed = Evening(), random.Random(luck), Counter()
    evening.start(players=12, dealt=luck % 2 == 0, repeal="law", luck=luck)
    desk = evening.game_file
    for _ in range(40):
        evening.play_on(2)
        game = desk.read()
        if not game.terms:
            continue
        line, heard = f"amend {a_line(rng, game, desk.history.in_force())} --yes", []
        while (result := typed(desk.path, line)).code and not any(end in result.text for end in DEAD_ENDS):
            step = advice(rng, result.text)
            assert step, (line, result.text)
            assert heard.count(result.text) < 2, (line, result.text)
            heard.append(result.text)
            command, flags = step
            if command and typed(desk.path, command).code:
                assert desk.read().finished, (command, result.text)
                break
            line += f" {flags}"
        followed[result.code] += bool(heard)
        evening.done = [desk.read()]
        evening.the_file_replays_to_the_model_under_the_full_checks()
        evening.cards_and_people_add_up()
    evening.teardown()
    return followed[0]
