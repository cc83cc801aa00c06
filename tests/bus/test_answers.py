"""The bus game's answers over the routes, twice, late and after an undo; and bots in seats."""

import pytest

from staff.bus.game_file import BusFile
from staff.bus.rules import entries as e
from staff.bus.views.exchange_data import EXCHANGE_SECONDS, to_play
from tests.support.bus import SHORT_TOWN, skip_exchanges
from tests.support.processes import until
from tests.support.side import ask
from tests.support.table import links_to

# Both players' figures board the bus in round 1, and in round 2 it reaches the first player's home.
ONE_BUSFUL = SHORT_TOWN.replace("[[1], [2]]", "[[1], [1]]\ngreys = 0")


def started(staff, serve, players, *lines):
    (staff.folder / "town.toml").write_text(ONE_BUSFUL)
    for line in (f"new {players} --town town.toml", *lines):
        ask(staff, f"bus {line}")
    return links_to(staff, serve())


def sent(link, question, *values):
    return link.answer(question, *values)[0]


def entries(staff):
    game_file = BusFile(staff.path)
    game_file.read()
    return game_file.history.entries()[1:]


def test_an_action_counts_once_whether_it_comes_twice_late_or_after_an_undo(staff, serve):
    host, ann, bo = started(staff, serve, "Ann Bo", "pass", "pass round")
    [first] = ann.questions()
    assert (bo.questions(), sent(bo, first, "pass")) == ([], 409)
    # Ann is due again at once, and her repeat must not spend that action too.
    assert [sent(ann, first, "pass"), sent(ann, first, "pass"), sent(ann, first, "pass round")] == [200, 200, 409]
    [second] = ann.questions()
    ask(staff, "bus place 3 1")
    assert [sent(ann, second, "pass"), sent(host, second, "pass"), len(entries(staff))] == [409, 409, 4]
    ask(staff, "undo")
    ask(staff, "undo")
    assert [sent(ann, first, "pass"), sent(ann, second, "pass"), len(entries(staff))] == [409, 409, 2]
    assert sent(ann, *ann.questions(), "pass round") == 200 and entries(staff)[2:] == [e.PassRound(0)]


def test_an_owners_answer_leaves_the_others_open_and_closes_the_joint_question(staff, serve):
    host, ann, bo = started(staff, serve, "Ann Bo", *["pass round"] * 4)
    [joint, *_], [hers], [his] = host.questions(), ann.questions(), bo.questions()
    assert [each["player"] for each in host.questions()] == [None, 1, 2]
    assert [sent(ann, joint, 1, 2), sent(bo, his, 1), sent(bo, his, 2), sent(bo, his, 2)] == [409, 409, 200, 200]
    assert (sent(host, joint, 1), ann.questions(), bo.questions()) == (409, [hers], [])
    ask(staff, "undo")
    assert (sent(bo, his, 2), sent(ann, hers, 1)) == (409, 200)
    ask(staff, "bus off all")
    assert entries(staff)[4:] == [e.OwnerOff(1, False, (1,), 0), e.OwnerOff(1, False, (2,), 1)]
    assert BusFile(staff.path).read().scores == (1, 0)


@pytest.mark.long
def test_one_person_plays_a_whole_game_against_a_bot(staff, serve):
    _, ann, *_ = started(staff, serve, "Ann --bots 1")
    game_file, skipped = BusFile(staff.path), set()

    def is_over():
        if (revision := game_file.history.revision) not in skipped:
            skip_exchanges(staff.path)
            skipped.add(revision)
        for question in ann.questions():
            seats = [option["value"] for option in question["options"]]
            assert sent(ann, question, *(["pass round"] if question["kind"] == "action" else seats)) == 200
        return game_file.read().over

    until(is_over)
    movers = {(type(each), each.player) for each in entries(staff) if isinstance(each, e.Action)}
    assert (e.Place, 1) in movers and {kind for kind, player in movers if player == 0} == {e.PassRound}


def test_a_bot_waits_for_the_exchanges_unless_they_are_skipped(staff):
    ask(staff, "bus new Ann --bots 1")
    assert "bus bots" in ask(staff, "bus pass round")
    game_file = BusFile(staff.path)
    while (game := game_file.read()).round == 1:
        game_file.play_bot()
    waited = game_file.bot_seconds(game)
    skip_exchanges(staff.path)
    assert waited - game_file.bot_seconds(game) == EXCHANGE_SECONDS * len(to_play(game)) > 0
