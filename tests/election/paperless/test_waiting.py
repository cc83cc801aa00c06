"""At every step of random games, every screen names those who have an open question, and nobody else."""

import random
from collections import Counter

from staff.election.board.desk import desk_state
from staff.election.board.room import room_state
from staff.election.board.script import script
from staff.election.board.settings import read_show
from staff.election.board.show import QUESTIONS
from staff.election.paperless.questions import for_the_host
from staff.election.paperless.waiting import waiting_for
from staff.election.phones.adviser import Adviser
from staff.election.phones.pages import Phones
from staff.election.phones.waiting import waiting_in_brief
from staff.election.rules import entries as e
from staff.election.setup import lobby
from staff.journal.question_ids import QuestionIds
from tests.support import party, phones
from tests.support.awaiting import CONTENTIOUS, answer, awaited_by_the_lists
from tests.support.games import laws
from tests.support.marks import first_is_quick
from tests.support.processes import until


def check_screens(show, asked, kind):
    now, awaited = show.party, awaited_by_the_lists(show.party, asked)
    room = {"revision": 0, "game": "", "stalled": False, **room_state(show, {})}
    # The guide and the board read the first, and the script's last line is drawn from the second.
    for waiting in (room["board"]["party"]["waiting"], desk_state(show)["party"]["waiting"]):
        assert (waiting["kind"], {each["player"] for each in waiting["players"]}) == (kind, awaited)
    deciding = awaited if kind in ("order", "choice") else set()
    assert {each["player"] for each in room["board"]["questions"]} == deciding
    assert (QUESTIONS in show.running_order()) == bool(deciding)
    brief, named = waiting_in_brief(room["board"]), room["board"]["party"]["waiting"]["players"]
    named = [] if kind == "ballot" and len(awaited) > 3 else named
    assert brief == {"kind": kind, "players": named[:3], "has_more": len(awaited) > 3}
    if now.game.phase not in ("janken", "elected"):
        return
    lines = [line for line in script(show, QUESTIONS) if getattr(line, "key", "").startswith("script.ask_")]
    assert {line.facts["player"].facts["number"] for line in lines} == deciding
    phones = Phones(show, room, now.seats, {}, Adviser(), {}, lambda: asked)
    for player in (each.number for each in now.game.remaining if not each.bot):
        page = phones.of_player(player)
        assert any("shown" in each for each in page["play"]["questions"]) == (player in deciding)


@first_is_quick(("seed", "people", "bots"), [(1, 1, 9), (2, 3, 7), (3, 6, 4), (4, 10, 0)])
def test_every_screen_names_whom_the_game_is_waiting_for(staff, seed, people, bots):
    party.create(staff, bots, deck=CONTENTIOUS, seed=seed)
    party.seat(staff, *(f"P{number}" for number in range(people)))
    rng, ids, met = random.Random(seed), QuestionIds(staff.game_file), Counter()
    while not staff.game.finished:
        show, asked = read_show(staff.game_file), ids.open()
        listed = list(for_the_host(show.party, asked).items())
        kind = listed[0][1].kind
        met[kind] += 1
        check_screens(show, asked, kind)
        if kind == "start":
            staff.game_file.enter(lobby.start)
        elif rng.random() < 0.05 and kind != "open_term":
            staff.game_file.undo()
        else:
            answer(
                staff, rng, *(listed[0] if kind == "ballot" else rng.choice([e for e in listed if e[1].kind == kind]))
            )
    assert waiting_for(staff.game_file.read_party()) == (None, [])
    assert met.keys() >= {"pledge", "ballot", "close_vote", "enact", "finish"}
    assert "contradiction" not in met
    assert people < 6 or (met["order"] and met["choice"])


def test_the_topic_settles_a_contradiction_and_nothing_waits(staff):
    party.started(staff)
    party.play(staff, ("rise", "idle"))
    party.voting(staff, ("fall", "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(2))
    assert waiting_for(staff.game_file.read_party()) == ("enact", [])
    assert laws(staff.record(e.Enact(2))) == ["fall"]


def test_the_host_is_awaited_for_a_winner_who_has_stepped_out(staff):
    party.started(staff)
    party.voting(staff, ("pick", "idle"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1))
    assert [player.number for player in waiting_for(staff.game_file.read_party()).players] == [1]
    staff.record(e.SetPresence((1,), "away"))
    assert waiting_for(staff.game_file.read_party()) == ("choice", [])


def test_a_ballot_sends_other_phones_no_page_and_a_candidates_going_sends_no_name(staff, serve):
    paths = party.started(staff, people=12)
    party.voting(staff)
    server, told = serve(), []
    with phones.listening(server, namespace="/me", auth={"key": phones.key_of(paths[2])}) as (client, pages):
        party.Phone(server, paths[12]).vote(1)
        client.on("waiting", lambda brief: told.append(brief), namespace="/me")

        def named_after(*voters):
            for voter in voters:
                party.Phone(server, paths[voter]).vote(1)
            until(lambda: told and not {each["player"] for each in told[-1]["players"]} & {*voters})
            return [each["player"] for each in told[-1]["players"]], told[-1]["has_more"]

        assert named_after(6, 11, 7) == ([8, 9, 10], False)
        assert len(told) == 1
        assert len(pages) == 1
        staff("leave", "1")
        until(lambda: len(pages) > 1)
        party.Phone(server, paths[8]).vote(3)
        until(lambda: [each["player"] for each in told[-1]["players"]] == [9, 10])
    assert not {6, 11, 12} & {each["player"] for brief in told for each in brief["players"]}
