"""Cards, and what is said of them, speak of teams where the players are teams."""

import re

import pytest

from staff.core.text import LANGUAGES
from staff.election.board.desk import desk_state
from staff.election.board.room import room_state
from staff.election.board.settings import read_show
from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.host.wording import say_to_host
from staff.election.questions import open_questions
from tests.support import games, teams

PEOPLE = re.compile(r"(?i)everyone|player|whoever|voter|人|全員|プレイヤー")


@pytest.mark.parametrize("name", ["standard", "wild"])
@pytest.mark.parametrize("make", [teams.on_paper, teams.started])
def test_no_card_speaks_of_people(staff, make, name):
    make(staff, deck=built_in_deck(20, name))
    assert [words for card in staff.game.deck.values() for words in card.wording if PEOPLE.search(words)] == []


def test_a_card_is_reworded_unless_the_words_are_its_writers(staff):
    own = CardSpec("own", "manual", text="Everyone sings. 全員で歌う")
    teams.on_paper(staff, deck=(*games.deck_with(alms="backers pays poorest 2"), own))
    assert staff.game.card("alms").wording == (
        "Every team that voted for a winner pays 2 cash to the poorest team (ties all count)",
        "当選者に投票したチームは得点が最下位のチームに現金を2ずつ払う（同点ならすべて）",
    )
    assert staff.game.card("own").wording.en == own.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_room_is_asked_and_told_about_teams(staff, language):
    deck = games.deck_with(alms="everyone pays poorest 1", crop="holders of red cash +2")
    teams.on_paper(staff, deck=deck, language=language)
    staff.open(("alms", "idle"), ("crop", "idle"))
    staff.count()
    said = [staff("enact"), staff("settle"), say_to_host(next(open_questions(staff.game)).text, language, staff.game)]
    show = read_show(staff.game_file)
    said += [note[language] for step in room_state(show, {})["board"]["term"]["steps"] for note in step["notes"]]
    said += [line for shot in desk_state(show)["timeline"] if shot["scene"] == "enactment" for line in shot["lines"]]
    assert len(said) > 8 and [words for words in said if PEOPLE.search(words)] == []
