"""Who holds a seat reaches a backup, and no restore takes it back."""

import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from staff.election.game_file import ElectionFile
from staff.election.paperless import joining as door
from staff.election.rules import entries as e
from staff.journal import store
from staff.journal.backup_choice import all_backups
from staff.journal.seat_backups import gathered
from staff.journal.thinning import MOST_KEPT, SEATS_KEPT
from tests.support import party
from tests.support.commands import done
from tests.support.marks import first_is_quick
from tests.support.processes import until


def made(staff, reason):
    return sorted(staff.folder.glob(f"game.backups/*-{reason}.staff"))


def in_the_latest_backup(staff):
    found = all_backups(staff.path)
    return len(ElectionFile(found[0].path).read().players) if found else 0


def join(staff, secret, **who):
    with staff.game_file.ledger.writing() as writing:
        return door.join(writing, secret, **who)


def wreck(staff, fate):
    if fate == "deleted":
        staff.path.unlink()
    elif fate == "damaged":
        staff.path.write_bytes(staff.path.read_bytes()[:5000])


@first_is_quick("stop", [None, signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_room_that_joins_is_in_a_backup_while_the_server_runs_and_when_it_stops(staff, serve, stop):
    party.create(staff)
    server = serve()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda n: party.Phone(server).join(name=f"P{n}")[0], range(12))) == {200}
    if stop:
        server.process.send_signal(stop)
        server.process.wait()
    else:
        until(lambda: in_the_latest_backup(staff) == 12)
        server.stop()
    staff.path.unlink()
    assert "12 players" in done(staff, "restore")
    assert len(staff.game_file.read_party().mail.seat_of_phone) == 12


@pytest.mark.parametrize(
    "line", ["join Zed", "rename 3 Zed", "leave 3", "away 3", "links 3 --renew", "links --renew", "undo"]
)
def test_a_command_on_paper_ends_with_its_change_in_a_backup(staff, line):
    done(staff, "new --players 20", "links", "join Late", line)
    game, links = staff.game, staff.json("links")
    staff.path.unlink()
    done(staff, "restore")
    assert (staff.game, staff.json("links")) == (game, links)


def test_joins_leave_few_backups_and_push_no_term_out(staff):
    staff.create()
    staff.play()
    terms = made(staff, "term-1")
    for number in range(MOST_KEPT + 5):
        staff.record(e.Rename(1, f"Name {number}", ""))
    assert (made(staff, "term-1"), len(made(staff, "seats"))) == (terms, SEATS_KEPT)


def test_ballots_make_no_backup(staff):
    party.started(staff)
    before = set(staff.folder.glob("game.backups/*"))
    party.voting(staff)
    party.cast(staff, party.BALLOTS)
    assert set(staff.folder.glob("game.backups/*")) == before


def test_the_later_of_equal_revisions_is_taken_whatever_the_clock_said(staff):
    staff.create()
    done(staff, "backup", "board theme light", "backup")
    first = made(staff, "manual")[0]
    os.utime(first.rename(first.with_name(f"2099{first.name[4:]}")), (2**32, 2**32))
    staff.path.unlink()
    done(staff, "restore")
    with store.opened(staff.path) as file:
        assert file.setting("stage")["theme"] == "light"


@first_is_quick("fate", ["sound", "damaged", "deleted"])
def test_an_early_backup_takes_the_play_back_but_not_a_release(staff, serve, fate):
    party.create(staff, bots=9)
    old = join(staff, "old phone", name="Ann")
    done(staff, "start", "backup")
    game = staff.game
    party.voting(staff)
    party.cast(staff, {old.player: 1})
    done(staff, f"release {old.player}")
    new = join(staff, "new phone", player=old.player)
    wreck(staff, fate)
    done(staff, f"restore {made(staff, 'manual')[0]} --yes", "check")
    mail = staff.game_file.read_party().mail
    assert (staff.game, mail.ballots, list(mail.seat_of_phone.values())) == (game, {}, [mail.posts[-1].seat])
    assert join(staff, "new phone") == new
    server = serve()
    assert [party.Phone(server, each.path).call("/api/questions")[0] for each in (old, new)] == [403, 200]
    assert new.path not in str(party.Phone(server).call("/api/join", {"id": "old phone", "name": "Ann"}))


def test_a_server_backs_a_release_up_before_it_goes_on(staff):
    party.create(staff)
    with gathered(staff.path):
        old = join(staff, "old phone", name="Ann")
        with staff.game_file.ledger.writing() as writing:
            door.release(writing, old.player)
        assert ElectionFile(made(staff, "seats")[-1]).read_party().mail.released


def test_keys_replaced_in_two_copies_of_a_game_all_stay_replaced(staff, tmp_path):
    done(staff, "new --players 20", "links")
    copy = shutil.copy(staff.path, tmp_path / "copy")
    done(staff, "links 3 --renew", "links 3 --renew", "backup")
    third = staff.json("links")["players"]["3"]
    shutil.copy(copy, staff.path)
    done(staff, "links 4 --renew")
    fourth = staff.json("links")["players"]["4"]
    done(staff, f"restore {made(staff, 'manual')[0]} --yes")
    assert [staff.json("links")["players"][seat] for seat in "34"] == [third, fourth]


def test_the_room_code_and_a_tables_links_outlast_a_restore(staff):
    done(staff, "bus new Ann Bo Cy", "links", "backup")
    with store.opened(staff.path, write=True) as file:
        file.set_secret("room_code", "CDF346")
    done(staff, "links Ann --renew")
    links = staff.json("links")["players"]
    staff.path.unlink()
    done(staff, f"restore {made(staff, 'manual')[0]}")
    with store.opened(staff.path) as file:
        assert file.setting("room_code") == "CDF346"
    assert staff.json("links")["players"] == links


def test_another_games_keys_are_not_carried_over(staff):
    done(staff, "new --players 20")
    links = staff.json("links")
    done(staff, "backup")
    staff.path.unlink()
    done(staff, "new --players 20", "links", "links 1 --renew", f"restore {made(staff, 'manual')[0]} --yes")
    assert staff.json("links") == links
