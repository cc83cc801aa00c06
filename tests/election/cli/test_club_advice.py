"""What a club's organiser is told must hold for their own deck, way of playing and files."""

from tests.support import games
from tests.support.commands import done


def test_backers_are_asked_for_before_an_enact_that_would_be_refused(staff):
    staff.create(deck=games.deck_with(tax="richest cash -15", pork="own backers cash +5"))
    staff.open(("tax", "pork"), games.IDLE)
    staff.count()
    assert "Next: `staff backers --of 1 " in staff("status")
    voters = sorted(staff.game.voters(staff.game.terms[0]))[: staff.game.terms[0].votes[1]]
    assert "Next: `staff enact`. Order matters" in staff("backers", "--of", 1, *voters)
    done(staff, "enact")


def test_deck_check_doubts_only_the_cards_that_were_added(staff):
    (staff.folder / "mine.csv").write_text("id,effect,topic\n101,each term: red +1,farmng", encoding="utf-8")
    assert "check its spelling: 101." in staff("deck", "check", "+mine.csv", "--players", 16)


def test_the_decks_total_counts_the_copies_made_for_walk_ins(staff):
    staff("new", "--players", 16, "--sheets")
    for name in ("Ada", "Bram", "Cleo"):
        staff("join", name)
    assert staff("deck", "list").splitlines()[-1].startswith(f"{19 * 12} cards")


def test_packing_for_sheets_asks_for_no_cards_or_envelopes(staff):
    staff("new", "--players", 16, "--sheets")
    said = staff("packing")
    assert "each of 16 players a pen and a sheet" in said and "envelopes" not in said


def test_like_says_when_its_teams_leave_people_on_their_own(staff):
    staff("--game", "old.staff", "new", "--players", 30, "--teams", 10)
    assert "--teams none" in staff("new", "--like", "old.staff", "--players", 19)
    assert "--teams none" not in staff("--game", "more.staff", "new", "--like", "old.staff", "--players", 20)
