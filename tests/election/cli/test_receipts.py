"""A receipt promises nothing that will not happen."""

from tests.support.commands import done


def test_stepping_out_of_the_last_term_promises_no_later_one(staff):
    staff.create()
    game = staff.play_bots(lambda game: game.phase == "between" and len(game.upcoming) == 1)
    first, second, *_ = game.upcoming[0]
    assert "there is no later term" in done(staff, f"away {first}")
    assert "loses this turn" in done(staff, "term open", f"away {second}")


def test_a_grant_does_not_name_a_player_who_has_left(staff):
    staff.create(dealt=True)
    staff.open(("pension", "idle"))
    staff.count()
    done(staff, "enact")
    staff.open()
    staff.count()
    said = done(staff, "leave 5", "enact")
    assert ("#4 P4" in said, "#5 P5" in said) == (True, False)
