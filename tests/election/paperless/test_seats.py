"""Whose phone has a seat: losing it, asking for it back, and the names on offer (P1, P4)."""

from staff.election.paperless import joining as door
from staff.election.paperless import posts, seating
from staff.election.paperless.passes import pass_for
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client
from tests.support.marks import first_is_quick
from tests.support.party import Phone
from tests.support.phones import listening
from tests.support.processes import until


def on_offer(server):
    return [each["name"] for each in Phone(server).call("/api/join")[1]["vacant"]]


def works(phone):
    return phone.call("/api/questions")[0] == 200


def asking_for(server, *players):
    phones = [Phone(server) for _ in players]
    assert {phone.join(player=player, back=True)[0] for phone, player in zip(phones, players, strict=True)} == {202}
    return phones


@first_is_quick("is_format_2", [False, True])
@first_is_quick("how", ["links 1 --renew", "release 1", "admit Aki"])
def test_a_phone_that_has_lost_its_seat_gets_nothing_by_repeating_itself(staff, serve, how, is_format_2):
    party.create(staff, roster=["Aki"])
    old = Phone(server := serve())
    if is_format_2:
        done(staff, "checkin 1")
        with staff.game_file.ledger.writing() as writing:
            pass_for(writing.file, "1")
            writing.post(posts.Arrived(seating.digest(old.id), "1"))
    assert old.join(player=1)[0] == 200 and works(old)
    asking_for(server, 1)
    done(staff, how)
    before = staff.contents()
    for who in ({}, {"player": 1}, {"name": "aki"}):
        status, body = old.join(**who)
        assert (status, "ask the host" in body["error"]) == (409, True)
    assert (works(old), staff.contents()) == (False, before)


def test_only_a_name_that_nobody_has_come_for_is_on_offer_and_its_key_is_new(staff, serve):
    party.create(staff, roster=["Aki", "Ben", "Cy", "Di"])
    done(staff, "join Eve", "checkin Ben")
    server, links = serve(), staff.json("links")["players"]
    with listening(server, namespace="/me", auth={"key": Phone(server, links["3"]).key}):
        until(lambda: on_offer(server) == ["Aki", "Di"])
    assert staff.game.player(3).checked_in
    assert [Phone(server).join(player=player)[0] for player in (2, 3, 5)] == [409] * 3
    aki = Phone(server)
    assert aki.join(player=1)[0] == 200 and aki.path not in links.values()
    done(staff, "release Eve")
    shown, eve = staff.json("links")["players"]["5"], Phone(server)
    assert eve.join(player=5)[0] == 200 and eve.path != shown
    assert [works(Phone(server, path)) for path in (*links.values(), shown)] == [False, True, True, True, False, False]


def test_seats_without_names_can_be_picked_and_named_until_the_start(staff, serve):
    done(staff, "new --paperless --players 10")
    me = Phone(server := serve())
    assert len(on_offer(server)) == 10 and me.join(player=4)[0] == 200
    assert [me.call("/api/name", {"name": name})[0] for name in ("", "12", "x" * 81)] == [409] * 3
    assert me.call("/api/name", {"name": " Kai "}) == (200, {"name": "Kai"})
    before = staff.contents()
    assert (me.call("/api/name", {"name": "Kai"})[0], staff.contents()) == (200, before)
    done(staff, "start --fill")
    assert me.call("/api/name", {"name": "Late"})[0] == 409
    assert staff.game.player(4).name == "Kai"


def test_a_seat_comes_back_in_mid_vote_with_its_ballot_and_no_entry(staff, serve):
    paths = party.started(staff)
    party.voting(staff)
    done(staff, "lobby close")
    old = Phone(server := serve(), paths[7])
    old.vote(2)
    (new,), log = asking_for(server, 7), done(staff, "log")
    assert works(old) and "P7" in done(staff, "lobby").partition("Asking")[2]
    done(staff, "admit P7")
    assert new.join()[1]["player"] == 7
    assert (works(old), works(new), done(staff, "log")) == (False, True, log)
    assert staff.game_file.read_party().ballot_of(7) == 2


def test_granting_all_leaves_out_what_is_disputed_or_came_after_the_host_looked(staff, serve):
    party.started(staff)
    done(staff, "leave 4")
    host, late = Client(staff, server := serve()), Phone(server)
    late.join(name="Kai")
    phones = asking_for(server, 1, 2, 3, 3, 4)
    seen = len(staff.game_file.read_party().mail.posts)
    phones += asking_for(server, 5)
    id = host.preview("give_back", posts=seen)[1]["id"]
    assert [host.act(id, "give_back", posts=seen)[0] for _ in range(2)] == [200, 200]
    assert [phone.join()[0] for phone in (*phones, late)] == [200, 200, 202, 202, 202, 202, 202]
    assert "P5" in done(staff, "admit --all") and phones[5].join()[0] == 200
    assert "one by one" in refusal(staff, "admit --all")
    ticket = phones[3].join()[1]["ticket"]
    if ticket != phones[2].join()[1]["ticket"]:
        assert str(ticket) in refusal(staff, "admit P3")
        done(staff, f"admit {ticket}", "admit P3 --refuse")
        assert [phone.join()[0] for phone in phones[2:4]] == [409, 200]
    done(staff, "admit P4")
    assert phones[4].join()[0] == 200 and staff.game.player(4).remains


def test_a_room_larger_than_the_latecomers_queue_can_ask_at_once_but_not_many_for_one_seat(staff, serve):
    paths = party.started(staff, door.MOST_WAITING + 5, deck="standard")
    with staff.game_file.ledger.writing() as writing:
        for player in paths:
            door.join(writing, f"new {player}", player=player, back=True)
    done(staff, "admit --all")
    assert not set(staff.json("links")["players"].values()) & set(paths.values())
    asking_for(server := serve(), *[1] * door.MOST_ASKING_FOR_A_SEAT)
    assert Phone(server).join(player=1, back=True)[0] == 409


def test_a_request_does_not_follow_its_number_to_someone_else(staff, serve):
    party.create(staff, bots=1)
    party.seat(staff, "Aki")
    asking_for(server := serve(), 2)
    assert [Phone(server).join(player=player, back=True)[0] for player in (1, 3, None)] == [409] * 3
    done(staff, "undo", "join Ben")
    assert "Nobody is waiting" in refusal(staff, "admit")


def test_the_scribe_sees_whose_phone_is_gone_and_who_is_at_the_door(staff, serve, terminal):
    party.create(staff)
    aki, _ = party.seat(staff, "Aki", "Ben")
    done(staff, "join Cy")
    server = serve()
    with listening(server, namespace="/me", auth={"key": Phone(server, aki.path).key}):
        assert done(staff, "lobby").splitlines()[2:4] == ["Without a phone: #3 Cy", "Their phone is gone: #2 Ben"]
    console = terminal("run").shows("are in")
    (ben,) = asking_for(server, 2)
    console.shows("1 at the door").type("/admit", "\r").shows("Back in their seats")
    assert ben.join()[0] == 200
