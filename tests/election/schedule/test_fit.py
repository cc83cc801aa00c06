"""Finishing on time: the pace, the plans, and the commands."""

import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from staff.election.board.desk import pace as desk_pace
from staff.election.board.settings import read_show
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.schedule import changes
from staff.election.schedule.fit import Refitter
from staff.election.schedule.pace import Pace, minutes_behind, pace_of
from staff.election.schedule.repair import slip_changes, times_scheduled
from staff.election.views.refits import refit_lines
from staff.locale import say
from tests.support.commands import done, refusal, typed
from tests.support.games import campaign, new, setup_for
from tests.support.terminal import ENTER


def after_terms(game, terms):
    rng = random.Random(1)
    for _ in range(terms):
        term, (first, second, *_) = game.term_number + 1, game.upcoming[0]
        cards = [rng.choice(["up", "zero", "shift", "idle", "cash"]) for _ in range(4)]
        game = referee.enter(game, *campaign(game, tuple(cards[:2]), tuple(cards[2:]), game.upcoming[0]))
        game = referee.enter(game, e.NameWinners("why", term, (first, second)), e.Enact(term))
    return game


def allowance(game, overrun=0):
    """The manual's allowances, added up afresh."""
    terms = sum(150 + overrun + len(lineup) * game.house.speech_seconds for lineup in game.upcoming)
    return terms + 30 * len(game.remaining) + 600


def timed(setup, *terms):
    """Each term as the seconds at which it was opened and enacted."""
    yield 0, setup
    for number, (opened, enacted) in enumerate(terms, start=1):
        yield from ((opened, e.OpenTerm(number, (1, 2, 3, 4, 5))), (enacted, e.Enact(number)))


def test_the_clock_starts_with_term_1_and_one_break_is_no_trend():
    setup = replace(setup_for(20), minutes=25 + 60 + 20)
    game = after_terms(referee.start(setup), 3)
    assert minutes_behind(referee.start(setup), pace_of(timed(setup)), 99_999) == 0
    pace = pace_of(timed(setup, (9000, 9500), (9510, 10_000), (11_220, 11_730)))
    assert (pace.overrun, pace.deadline) == (60, 9000 + 80 * 60)
    # Three terms have taken 45.5 minutes, five more will take 42.5, and the end 20.
    assert minutes_behind(game, pace, 11_730) == 28
    assert minutes_behind(game, pace, 11_730 + 600) == 38
    assert minutes_behind(game, pace_of(timed(setup_for(20), (0, 1))), 5) is None


@pytest.mark.parametrize(
    ("minutes", "way", "speech", "terms"),
    [(200, "as_it_is", 60, 8), (70, "speeches", 35, 8), (55, "terms", 20, 6), (45, "candidacies", 60, 2)],
)
def test_the_gentlest_way_that_fits_comes_first(minutes, way, speech, terms):
    game = after_terms(new(31), 4)
    plan = Refitter(game, Pace(), 0).plans(minutes * 60)[0]
    assert (plan.way, plan.after.house.speech_seconds, len(plan.after.upcoming)) == (way, speech, terms)


@pytest.mark.parametrize("seed", range(40))
def test_every_plan_fits_keeps_the_past_and_is_as_fair_as_it_says(seed):
    rng = random.Random(seed)
    game = new(rng.choice([12, 20, 31, 47]), candidacies=rng.choice([1, 2, 2, 3]))
    game = after_terms(game, rng.randrange(len(game.upcoming)))
    game = referee.enter(game, *changes.set_presence(game, [rng.choice(list(game.players))], "left"))
    overrun = rng.choice([-200, 0, 90])
    planner = Refitter(game, Pace(overrun), 0)
    seconds = rng.uniform(planner.least_seconds(), allowance(game, max(0, overrun)))
    plans = planner.plans(seconds)
    assert plans and not planner.plans(planner.least_seconds() - 1)
    for plan in plans:
        after, turns = plan.after, times_scheduled(plan.after)
        assert allowance(after, max(0, overrun)) == plan.seconds <= seconds
        assert after.terms == game.terms and after.house.speech_seconds >= 20
        assert all(len(set(lineup)) == len(lineup) >= 2 for lineup in after.upcoming)
        if plan.way == "candidacies":
            assert all(turns[player.number] >= after.house.candidacies for player in after.remaining)
        else:
            assert turns == times_scheduled(game)
        if after.upcoming != game.upcoming:
            assert max(map(len, after.upcoming), default=0) <= min(10, len(game.remaining) // 2)
        told = say(refit_lines(game, plan), "en")
        assert int((re.findall(r"Slips change for (\d+)", told) or [0])[0]) == len(slip_changes(game, after))
        assert ("Everyone stands" in told) == (len({turns[player.number] for player in after.remaining}) == 1)


def test_fit_shows_the_plans_changes_nothing_unasked_and_is_undone_in_one_step(staff):
    staff.create(31)
    before = staff.play_bots(lambda game: game.term_number == 4 and game.phase == "between")
    shown = refusal(staff, "fit --minutes 55")
    assert all(
        words in shown for words in ("Fewer, larger terms", "Slips change for", "Everyone stands 1 time", "--plan N")
    )
    assert "hand out" in done(staff, "fit --minutes 55 --yes")
    assert (len(staff.game.upcoming), set(times_scheduled(staff.game).values())) == (6, {2})
    assert "fits into the 54 minutes" in refusal(staff, "fit --yes")
    done(staff, "leave 7")
    assert len(staff.game.upcoming) == 6
    done(staff, "undo", "undo")
    assert (staff.game, staff.game_file.pace().deadline) == (before, None)
    assert typed(staff.path, "fit --minutes 55", ["2"]).code == 0
    assert staff.game.house.candidacies == 1


def test_where_nothing_fits_the_advice_does(staff):
    staff.create(31)
    staff.open()
    advised = re.search("`staff (fit --minutes \\d+)`", refusal(staff, "fit --minutes 10"))[1]
    done(staff, f"{advised} --yes")
    assert (staff.game.speech_seconds, staff.game.terms[0].candidates) == (20, (1, 2, 3, 4, 5))


def test_a_plan_for_a_game_that_has_moved_on_is_refused(staff):
    staff.create()
    asked = typed(staff.path, "fit --minutes 60", lambda _: staff.open() and "1")
    assert (asked.code, "moved on" in asked.text, staff.game.house.speech_seconds) == (1, True, 60)


def test_after_no_shows_the_small_terms_can_be_closed_up(staff):
    staff.create(34)
    assert "which saves 2 terms" in done(staff, "checkin 1-31", "no-shows")
    assert Counter(map(len, staff.game.upcoming))[4] == 8
    done(staff, "fit --yes")
    assert (Counter(map(len, staff.game.upcoming)), staff.game.house.speech_seconds) == ({5: 10, 6: 2}, 60)
    assert "no end time yet" in refusal(staff, "fit")


def test_end_says_who_would_be_short_before_it_acts(staff):
    staff.create()
    staff.play_bots(lambda game: game.term_number == 6 and game.phase == "between")
    asked = typed(staff.path, "end", [""])
    short = [each for each in staff.game.players if each in staff.game.upcoming[0]]
    assert (asked.code, staff.game.phase) == (1, "between")
    assert all(f"#{each} " in asked.questions[0] for each in short)
    assert "instead of 2" in done(staff, "end")


def test_speeches_change_for_the_open_term_and_the_rest(staff):
    staff.create()
    staff.open()
    done(staff, "speeches 30")
    assert read_show(staff.game_file).timer()["seconds"] == 30
    assert "5 to 600" in refusal(staff, "speeches 0")


def test_the_console_and_the_desk_know_the_minutes_of_new(staff, terminal):
    done(staff, "new --players 20 --minutes 110 --speech 60")
    assert desk_pace(read_show(staff.game_file)) == {
        "due": 0, "after": 80 * 60, "term_seconds": None, "deadline": None, "budget": 85 * 60
    }  # fmt: skip
    console = terminal("run").shows("5 min ahead")
    console.type("/speeches 90", ENTER).shows("15 min behind")
    console.type("/fit", ENTER).shows("Shorter speeches").type("1", ENTER).shows("min ahead")
