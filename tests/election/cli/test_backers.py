"""Cards for backers and for everyone, and rulings for many, by commands."""

from staff.election.rules import entries as e
from tests.support import games, party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.terminal import ENTER

BRIBE = "backers cash +5"
DECK = games.deck_of(*games.FURTHER)


def cash(staff):
    return {row["player"]: row["cash"] for row in staff.json("standings")["standings"] if row["cash"]}


def bribed(staff):
    staff.create(deck=DECK)
    staff.open((BRIBE, "idle"))
    staff.record(e.Pledge(1, 3, games.IDLE))
    staff.count()


def test_enact_waits_for_the_backers_and_the_fewer_may_be_named(staff):
    bribed(staff)
    assert "`staff backers PLAYER…`" in staff.refuses("enact")
    assert "You named 2, but the winners had 14 votes" in done(staff, "backers 6 7")
    assert "You named" not in done(staff, "backers --all-but 20")
    assert "each backer cash +5" in done(staff, "enact")
    assert cash(staff) == dict.fromkeys(range(6, 20), 5)


def test_the_console_asks_for_them_in_one_line(staff, terminal):
    bribed(staff)
    terminal("run").shows("Who voted for").type("-20", ENTER).shows("the backers are")
    assert staff.game.terms[0].backers == tuple(range(6, 20))


def test_an_amendment_that_needs_backers_leaves_them_owed_until_they_are_named(staff):
    staff.create(deck=(*DECK, games.CardSpec("bribe", BRIBE)))
    staff.play()
    assert "`staff amend backers 1 PLAYER…`" in done(staff, "amend pledge 1 1 bribe idle --yes")
    assert "amend backers 1" in staff("status")
    done(staff, "amend backers 1 6 7 --yes")
    assert (cash(staff), "amend backers" in staff("status")) == ({6: 5, 7: 5}, False)


def test_other_winners_call_the_named_backers_into_doubt(staff):
    bribed(staff)
    done(staff, "backers 6")
    done(staff, "enact")
    assert "they are not named" in done(staff, "amend count 1 10 1 4 0 0 --yes")


def test_without_paper_the_ballots_tell_and_a_loss_takes_from_what_was_just_drawn(staff):
    deck = games.deck_of(BRIBE, "backers draw 30", "everyone loses 99 red")
    party.started(staff, deck=deck)
    party.play(staff, ("everyone loses 99 red", BRIBE), ("backers draw 30", "idle"), {6: 1, 7: 1, 8: 1, 9: 2, 10: 2})
    game = staff.game
    assert cash(staff) == dict.fromkeys(range(6, 11), 5)
    assert all(drawn[0] for drawn in game.terms[0].drawn.values())
    for player in game.remaining:
        drawn = game.terms[0].drawn.get(player.number, chips())
        assert player.holding.chips == (0, *map(sum, list(zip(player.holding.envelope, drawn, strict=True))[1:]))


def test_a_ruling_for_everyone_is_one_entry_and_passes_over_those_who_left(staff):
    staff.create()
    done(staff, "leave 20")
    done(staff, "away 19")
    assert "cash +10 each for all 19 players" in done(staff, "rule cash --all 10 --reason festival")
    assert cash(staff) == dict.fromkeys(range(1, 20), 10)
    assert "festival" in staff("explain", 7)
    done(staff, "undo")
    done(staff, "rule cash 3 P4 -2 --reason late")
    assert cash(staff) == {3: -2, 4: -2}
    assert "late" not in staff("explain", 7)
    for wrong, code, why in (
        ("10", 2, "Give the players and then the amount"),
        ("--all 3 10", 2, "Give the players and then the amount"),
        ("3 3 10", 1, "named twice"),
        ("--all 0", 1, "changes nothing"),
    ):
        assert why in staff.refuses("rule", "points", *wrong.split(), "--reason", "x", code=code)
    assert not any(player.points for player in staff.game.players.values())
