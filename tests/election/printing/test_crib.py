"""What the crib says to type, typed at the real console."""

import pytest

from staff.cli.dispatch import dispatch
from staff.console.commands import Transcript, command_words
from staff.core.text import LANGUAGES
from staff.election.cards.base import CardSpec
from staff.election.printing.crib import ANSWERS, KEYS, commands_in
from staff.election.rules import entries as e
from tests.support import games, papers
from tests.support.marks import first_is_quick
from tests.support.phones import claim
from tests.support.processes import until
from tests.support.program import session
from tests.support.terminal import ENTER, ESCAPE, TAB

DECK = (*games.DECK, CardSpec("100", "manual", 9), *(CardSpec(card, "red +1", 50) for card in ("11", "84", "85")))
FUNCTION_KEYS = {
    "F2": "OQ",
    "F3": "OR",
    "F4": "OS",
    "F5": "[15~",
    "F6": "[17~",
    "F7": "[18~",
    "F8": "[19~",
    "F10": "[21~",
}


@first_is_quick("language", LANGUAGES)
def test_it_is_one_page_with_every_key_and_command(language):
    crib = papers.whole_kit(language)[1]["crib"]
    assert len(crib.pages) == 1
    typed = [*(key for keys in KEYS.values() for key in keys), *ANSWERS.values(), *commands_in(language).values()]
    assert [each for each in typed if papers.squeezed(each) not in crib.text] == []


def test_its_answers_play_a_term_and_finish_the_game(staff, terminal):
    staff.create(23, deck=DECK, dealt=True)
    console = terminal("run").shows("calls term 1").type(ENTER).shows("Two card numbers")
    console.type(ANSWERS["pledge"], ENTER, ANSWERS["pledge"], ENTER, TAB).shows("18 are voting")
    console.type(ANSWERS["count"], ENTER).shows("Enter to enact").type(ENTER).shows("calls term 2")
    assert staff.game.prices[0] == 14
    staff.record(e.EndEarly())
    console.shows("Everyone is counted").type(ANSWERS["chips"], ENTER).shows("#7 P7").type(ENTER).shows(
        "save the results"
    )
    console.type(ENTER).shows("is saved")
    assert staff.game.player(7).holding.typed
    assert list(staff.folder.glob("*.csv"))


@pytest.mark.long
@pytest.mark.parametrize("column", [0, 1], ids=["control", "function"])
def test_its_keys_do_what_it_says(staff, terminal, serve, column):
    def key(action):
        name = KEYS[action][column]
        return ESCAPE + FUNCTION_KEYS[name] if column else chr(ord(name.removeprefix("Ctrl-")) - 64)

    staff.create(10, dealt=True)
    staff.record(e.EndEarly())
    staff.record(e.Rename(1, "Ann"))
    claim(staff, 7, games.ENVELOPE)
    port = serve().port
    console = terminal("run").shows("Everyone is counted")
    console.type(key("undo")).shows("Took back")
    assert staff.game.player(1).name == "P1"
    console.type(key("redo"))
    until(lambda: staff.game.player(1).name == "Ann")
    console.type(key("standings")).shows("Score").type(ESCAPE).shows("Everyone is counted")
    console.type(key("claims")).shows("to reject it").type(ESCAPE).shows("Everyone is counted").type(key("accept"))
    until(lambda: staff.game.player(7).holding.typed)
    console.type(key("next")).shows("The board has nothing further")
    console.type(key("board")).shows(f"127.0.0.1:{port}")
    assert console.type(key("quit")).exit_code() == 0


@first_is_quick("language", LANGUAGES)
def test_its_commands_are_taken(staff, language):
    def run(*events):
        for event in events:
            # As the console runs them. A reason or a confirmation is asked for, and answered.
            transcript = Transcript(["0" if event == "join" else "1"] * 3)
            assert dispatch(session(staff.path, transcript), command_words(commands[event])) == 0, transcript.lines
            waiting.remove(event)

    commands = commands_in(language)
    waiting = set(commands)
    staff.create(20, deck=DECK, dealt=True)
    staff.record(*(e.CheckIn((player,)) for player in range(1, 20) if player not in (3, 7, 12)))
    run("checkin", "no_shows", "rename", "links", "swap", "away", "back")
    staff.record(e.Join(e.Entrant(21, "Late")))
    staff.play(("100", "11"))
    run("cash", "settle", "levy", "allow", "log")
    staff.open(("11", "84"), candidates=(7, 1, 2, 3, 4))
    staff.count()
    staff.record(e.Enact(2))
    run("amend_count", "amend_pledge", "explain", "join", "fit")
    staff.open(candidates=(1, 2, 3, 4, 7))
    run("dropout", "leave")
    staff.count()
    staff.record(e.Enact(3))
    run("end")
    assert waiting == set()
