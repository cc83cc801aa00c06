"""What each audience is sent is the same whatever another player's secrets are (P5 to P7, P11)."""

import json
import re
import shutil
from contextlib import ExitStack

import pytest

from staff.election.phones.links import host_path, mc_path
from staff.election.rules import entries as e
from tests.support import party, phones, teams
from tests.support.commands import done

READ = ("/api/state", "/api/questions", "/api/hand", "/api/holdings", "/api/evening", "/api/join", "/api/member")
# A question's id follows from the time of a row.
_TIME = re.compile(r"\d{10}\.\d+|(?<=\d-)[0-9a-f]{12}")


def traffic(staff, server, watcher, is_staff_too, is_shut_out):
    """Everything that can be fetched or heard with the watcher's key, or with none."""
    keys = {"/": None} if is_shut_out else {"/": None, "/me": watcher.key}
    if is_staff_too:
        host = phones.key_of(host_path(staff.game_file))
        keys |= {"/mc": phones.key_of(mc_path(staff.game_file)), "/host": host}
    fetched = {path: watcher.call(path) for path in READ}
    with ExitStack() as stack:
        for namespace, key in keys.items():
            _, heard = stack.enter_context(phones.listening(server, namespace=namespace, auth={"key": key}))
            fetched[namespace] = heard[-1]
    if is_staff_too:
        fetched["host's questions"] = party.Phone(server, f"?key={host}").call("/api/questions")
    return json.loads(_TIME.sub("0", json.dumps(fetched).replace(str(server.port), "")))


def in_two_worlds(staff, serve, path, evening, is_staff_too=False, is_shut_out=False):
    """Gives what the watcher gets in each, at each moment that `evening(world)` yields."""
    host_path(staff.game_file), mc_path(staff.game_file)
    shutil.copy(staff.path, start := staff.folder / "start")
    worlds = []
    for world in (0, 1):
        shutil.copy(start, staff.path)
        staff.game_file = type(staff.game_file)(staff.path)
        watcher = party.Phone(server := serve(), path)
        worlds.append([traffic(staff, server, watcher, is_staff_too, is_shut_out) for _ in evening(world, server)])
        server.stop()
    return worlds


def test_nothing_that_is_sent_depends_on_anothers_hand_or_unrevealed_choice(staff, serve):
    paths = party.started(staff)
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))

    def evening(world, server):
        cards = [("up", "zero"), ("crash", "cash")][world]
        party.holding(staff, 1, *cards)
        party.Phone(server, paths[1]).pledge(*cards)
        yield "chosen"
        done(staff, "board next")
        yield "revealed"

    (chosen, revealed), (chosen_too, revealed_too) = in_two_worlds(staff, serve, paths[6], evening)
    assert chosen == chosen_too
    assert revealed["/me"] != revealed_too["/me"]


def test_nothing_that_is_sent_or_exported_depends_on_who_voted_for_whom(staff, serve):
    paths, written = party.started(staff), []
    party.voting(staff)

    def evening(world, _):
        party.cast(staff, [{7: 1, 8: 1}, {7: 2, 8: 2}][world])
        yield "two ballots"
        party.cast(staff, [{6: 1, 9: 2, 10: 2}, {6: 1, 9: 1, 10: 1}][world])
        done(staff, "vote close")
        yield "counted"
        done(staff, "enact", "end --yes", "finish --yes")
        yield "finished"
        for kind in ("csv", "json", "html"):
            done(staff, f"export {world}.{kind}")
        files = [(staff.folder / f"{world}.{kind}").read_text("utf-8") for kind in ("csv", "json", "html")]
        written.append(re.sub(r"\d\d:\d\d[\d:.]*", "", "".join([*files, done(staff, "log")])))

    one, other = in_two_worlds(staff, serve, paths[6], evening, is_staff_too=True)
    assert one == other
    assert written[0] == written[1]


@pytest.mark.parametrize("fate", ["", "--team 9", "--remove"])
def test_a_teams_cards_and_ballot_and_who_gave_them_reach_no_outsider_nor_a_member_who_has_gone(staff, serve, fate):
    paths = teams.started(staff, size=3)
    watcher = paths["C6" if fate else "A9"]
    party.voting(staff)

    def evening(world, server):
        member = party.Phone(server, paths["AB"[world] + "6"])
        if fate:
            done(staff, f"member C6 {fate}")
        assert member.vote(1 + world)[0] == 200
        yield "voted"
        party.holding(staff, 6, *(cards := [("up", "zero"), ("crash", "cash")][world]))
        assert member.pledge(*cards)[0] == 200
        yield "chosen"

    one, other = in_two_worlds(staff, serve, watcher, evening, is_shut_out=fate == "--remove")
    assert one == other
    assert [each["/api/hand"][0] for each in one] == [403 if fate == "--remove" else 200] * 2


def test_frozen_scores_cannot_be_read_off_a_phone(staff, serve):
    paths = party.started(staff)
    party.play(staff)
    done(staff, "board freeze")

    def evening(world, _):
        staff.record(e.Adjust("a prize", 7 + world, e.Goods(cash=50)))
        yield "frozen"
        done(staff, "end --yes", "finish --yes")
        yield "finished"
        done(staff, "board scene podium")
        yield "revealed"

    one, other = in_two_worlds(staff, serve, paths[6], evening)
    assert [each == twin for each, twin in zip(one, other, strict=True)] == [True, True, False]
