"""Ballots, the count, and draws (P6, P7, P9)."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client, commits_held
from tests.support.processes import until


@pytest.fixture
def room(staff, serve):
    paths = party.started(staff)
    party.voting(staff)
    return party.phones_for(serve(), paths)


def votes(staff):
    return list(staff.game.terms[-1].votes.values())


def chips_held(staff):
    return {each.number: each.holding.chips for each in staff.game.remaining}


def test_a_late_retry_does_not_undo_a_change_of_mind(staff, room):
    first = room[6].question("ballot")
    assert [each["value"] for each in first["options"]] == [1, 2, 3, 4, 5]
    assert [room[6].answer(first, 1)[0], room[6].vote(2)[0]] == [200, 200]
    assert [room[6].answer(first, 1)[0], room[6].answer(first, 3)[0]] == [200, 409]
    assert "4 missing: #7 P7" in done(staff, "vote close")
    assert (votes(staff), "4 missing" in done(staff, "log")) == ([0, 1, 0, 0, 0], True)


def test_a_ballot_is_for_one_candidate_from_its_own_voter(staff, room):
    question, before = room[6].question("ballot"), staff.contents()
    for answers, refused_as, why in (
        (([], [1, 2]), 409, "takes 1 value"),
        (([6],), 409, "not one of the candidates"),
        ((["1"], [True], [1.0], [[1]]), 409, "takes whole numbers"),
        (([10**30],), 400, "not a whole number"),
    ):
        for answer in answers:
            status, reply = room[6].answer(question, *answer)
            assert status == refused_as and why in reply["error"], answer
    assert [room[7].answer(question, 1)[0], room[1].answer(question, 1)[0]] == [409, 409]
    assert (room[1].questions("ballot"), staff.contents()) == ([], before)
    assert "no vote" in refusal(staff, "ballot 1 2")


def test_a_late_ballot_is_refused_and_undo_opens_the_vote_as_it_was(staff, room):
    for voter in (6, 7, 8):
        room[voter].vote(3)
    late = room[9].question("ballot")
    done(staff, "vote close")
    assert room[9].answer(late, 4) == (409, {"error": "The vote has closed, so this ballot was not counted."})
    assert "3 of 5 have voted. Still to vote: #9 P9, #10 P10" in done(staff, "undo", "vote")
    assert room[9].answer(late, 4)[0] == 200
    done(staff, "ballot 10 4", "vote close")
    assert votes(staff) == [0, 0, 3, 2, 0]


@pytest.mark.long
def test_a_ballot_that_races_the_closing_is_counted_or_refused(staff, serve):
    paths = party.started(staff, people=45)
    party.voting(staff)
    room = party.phones_for(server := serve(), paths)
    host, asked = Client(staff, server), {voter: room[voter].question("ballot") for voter in range(6, 46)}
    closing = host.question("close_vote")
    with ThreadPoolExecutor(8) as pool:
        sent = {voter: pool.submit(room[voter].answer, asked[voter], 1 + voter % 5) for voter in range(6, 26)}
        closed = pool.submit(host.answer, closing)
        sent |= {voter: pool.submit(room[voter].answer, asked[voter], 1 + voter % 5) for voter in range(26, 46)}
    assert closed.result()[0] == 200
    assert {each.result()[0] for each in sent.values()} <= {200, 409}
    assert set(staff.game.terms[-1].ballots) == {voter for voter, each in sent.items() if each.result()[0] == 200}


@pytest.mark.long
def test_a_killed_server_loses_nothing_that_it_called_saved(staff, serve, room):
    server = room[6].server
    room[6].vote(1)
    question = room[7].question("ballot")
    with ThreadPoolExecutor(1) as pool, commits_held(staff) as wait_for_a_write:
        unsure = pool.submit(room[7].answer, question, 2)
        wait_for_a_write()
        server.stop()
    assert isinstance(unsure.exception(), OSError)
    assert "1 of 5" in done(staff, "vote")
    room[7].server = serve()
    assert room[7].question("ballot") == question
    assert room[7].answer(question, 2)[0] == 200
    done(staff, "vote close", "check")
    assert votes(staff) == [1, 1, 0, 0, 0]


def test_the_host_votes_for_a_flat_phone_and_the_later_ballot_holds(staff, room):
    host = Client(staff, room[6].server)
    stale = host.question("ballot", 7)
    assert [host.answer(host.question("ballot", 6), 1)[0], room[6].vote(2)[0], room[7].vote(3)[0]] == [200] * 3
    assert [host.answer(stale, 3)[0], host.answer(stale, 4)[0]] == [409, 409]
    done(staff, "vote close")
    assert votes(staff) == [0, 1, 1, 0, 0]


def test_those_who_go_and_those_whose_candidate_goes_are_not_counted(staff):
    party.started(staff)
    party.voting(staff)
    party.cast(staff, {6: 1, 7: 1, 8: 5, 9: 2, 10: 2})
    assert "Still to vote: #5 P5\n" in done(staff, "away 6", "dropout 5", "vote")
    done(staff, "vote close")
    assert votes(staff) == [1, 2, 0, 0]


def test_candidates_vote_under_a_law_that_says_so(staff):
    party.started(staff)
    party.play(staff, ("allvote", "idle"))
    party.voting(staff)
    done(staff, "ballot 1 1", "vote close")
    assert votes(staff) == [1, 0, 0, 0, 0]


def test_bots_vote_by_themselves_and_their_ties_go_by_lot(staff, serve):
    party.started(staff, people=4, bots=6)
    party.voting(staff, candidates=(1, 7, 8, 9, 10))
    server = serve()
    until(lambda: server.state()["board"]["party"]["voting"]["voted"])
    assert "by lot" in done(staff, "count 1 1 1 1 1")
    assert len(staff.game.terms[-1].winners) == 2


def test_draws_are_recorded_for_backers_and_come_out_alike_after_an_undo(staff):
    party.started(staff)
    party.play(staff, ("draw", "idle"))
    before = chips_held(staff)
    party.voting(staff)
    party.cast(staff, {6: 1, 7: 1, 8: 2, 9: 2, 10: 3})
    done(staff, "vote close", "janken 1", "enact")
    after = chips_held(staff)
    assert [sum(after[player]) - sum(before[player]) for player in range(5, 11)] == [0, 1, 1, 1, 1, 0]
    done(staff, "undo")
    assert chips_held(staff) == before
    done(staff, "enact")
    assert chips_held(staff) == after
    assert "endless" in refusal(staff, "levy 1")
    assert "endless" in refusal(staff, "drew 6 red=1")


def test_without_ballots_the_host_names_the_backers(staff):
    party.started(staff)
    party.play(staff, ("draw", "idle"))
    party.voting(staff)
    done(staff, "count 3 2 1 0 0 --accept")
    assert "`staff backers" in refusal(staff, "enact")
    assert "no vote" in refusal(staff, "backers 1")
    done(staff, "backers 6-8", "enact")
    assert list(staff.game.terms[-1].drawn) == [6, 7, 8]


def test_an_amendment_leaves_ballots_and_draws_and_says_how_many_would_have_drawn(staff):
    party.started(staff, people=11)
    party.play(staff, ("draw", "idle"), ballots=party.BALLOTS | {11: 1})
    party.play(staff, ballots=party.BALLOTS | {11: 3})
    before, ballots = chips_held(staff), staff.game.terms[-1].ballots
    said = done(staff, "amend count 2 3 1 2 0 0 --yes")
    assert "although 1 player would have drawn more" in said
    assert "2 players would have drawn fewer" in said
    assert (chips_held(staff), staff.game.terms[-1].ballots, staff.game.terms[-1].winners) == (before, ballots, (1, 3))


def test_a_restored_backup_brings_its_ballots_back_under_a_running_server(staff, room):
    room[6].vote(1)
    done(staff, "backup")
    room[7].vote(1)
    done(staff, "restore --yes")
    until(lambda: room[6].server.state()["board"]["party"]["voting"]["voted"] == 1)
    assert room[8].vote(2)[0] == 200
    staff.record(e.CloseVote(1))
    assert votes(staff) == [1, 1, 0, 0, 0]
