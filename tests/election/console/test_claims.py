from staff.election.rules import entries as e
from tests.support.games import ENVELOPE, chips
from tests.support.phones import claim
from tests.support.terminal import ACCEPT, CLAIMS, DOWN, ENTER, ESCAPE, UNDO


def test_claims_arrive_and_are_accepted_around_a_half_typed_line(staff, terminal):
    staff.create()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    console = terminal("run").shows("Latest entry").type(DOWN, DOWN, "up ze").shows("> up ze")
    claim(staff, 7)
    claim(staff, 8)
    console.shows("Reports: 2", "Accept matches (2)", "Latest entry", "> up ze")
    assert "another terminal" not in console.text
    console.type(ACCEPT).shows("Accepted 2 reports", "> up ze").type("ro", ENTER).shows("Red becomes 0")
    assert staff.game.terms[0].pledges == {3: ("up", "zero")}

    claim(staff, 9)
    console.shows("Reports: 1").type(UNDO, UNDO).shows("Reports: 3")
    assert (staff.game.terms[0].pledges, staff.game.players[7].holding.chips) == ({}, None)


def test_the_tally_lists_claims_beside_the_belief_and_settles_them(staff, terminal):
    staff.create(dealt=True)
    staff.record(e.Levy(1), e.EndEarly())
    for player in range(1, 18):
        claim(staff, player, chips(red=3, green=3, white=3))
    claim(staff, 18)
    claim(staff, 19)
    console = terminal("run").shows("Counted: 0 of 20, and 19 more reported", "Still to come: #20 P20", "Latest entry")
    console.shows("#18 P18 4 0 3 0 3 0 ~4 0 3 0 3 0 ! that is 10 chips, but they should have 9", "more lines")
    console.type(ACCEPT).shows("Accepted 17 reports", "Counted: 17 of 20")
    console.type(CLAIMS).shows("-7 to reject").type("-18").shows("Reject #18 P18", "should have 9")
    console.type(ENTER).shows("Rejected", "Still to come: #18 P18, #20 P20")
    console.type("19", ENTER).shows("No report is waiting", "Check #19")
    console.type(ESCAPE).shows("Counted: 18 of 20")
    assert [staff.game.players[player].holding.typed for player in (17, 18, 19)] == [True, False, True]
    assert staff.game.players[19].holding.chips == ENVELOPE
