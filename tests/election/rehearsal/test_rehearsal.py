import json
import re

import pytest

from staff.core.colours import Colour
from staff.election.bots.players import Bots
from staff.election.bots.valuation import Outlook
from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.rehearsal.findings import Findings
from staff.election.rehearsal.trial import thinker_reaches_top_quarter, trial
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.setup.new_game import new_game, unnamed_players
from tests.support.games import chips, counted, deck_of, new, opened
from tests.support.marks import first_is_quick


def setup_with(copies=None, players=20):
    deck = copies and [CardSpec(str(number), *card) for number, card in enumerate(copies.items(), start=1)]
    return new_game(unnamed_players(players, "en"), seed=1, house=e.HouseRules(), deck=deck)


def findings(setup, games):
    seeds = range(games)
    return Findings(setup, [trial(setup, n) for n in seeds], [thinker_reaches_top_quarter(setup, n) for n in seeds])


def test_a_bot_pledges_votes_and_chooses_for_its_own_chips():
    game = referee.enter(new(dealt=True), *(e.CountChips(number, chips(blue=10)) for number in range(6, 16)))
    bots = Bots(game, seed=1)
    game = referee.enter(game, e.OpenTerm(1, (1, 2, 3, 4, 5)))
    bots.hands[1] = ["zero", "up", "crash", "double", "idle"]
    assert set(bots.next_entry(game).cards) == {"up", "double"}

    hands = [("up", "double"), ("crash", "zero"), *[("idle", "idle")] * 3]
    game = referee.enter(game, *(e.Pledge(1, player, cards) for player, cards in enumerate(hands, start=1)))
    assert bots.next_entry(game).votes == (5, 10, 0, 0, 0)

    game = counted(opened(new(dealt=True), ("double", "up"), ("pick", "idle")))
    game = referee.enter(game, e.CountChips(2, chips(pink=10)))
    assert Bots(game, seed=1).next_entry(game) == e.Enact(1, swaps=(1,), choices=(("pick", "pink"),))


@pytest.mark.long
def test_a_deck_in_which_nothing_can_be_gained_shows_no_skill():
    found = findings(setup_with({"all +1": 240}), 80)
    assert found.skill.mean == pytest.approx(0.25, abs=0.1)
    assert {trial.prices for trial in found.trials} == {(42,) * 6}
    assert (set(found.chips_each), found.cards["1"][:3]) == ({34}, (240 * 80, 80 * 80, 32 * 80))


def test_a_deck_that_favours_red_is_found_out():
    found = findings(setup_with({"red +5": 200, "blue +0": 40}), 20)
    assert found.place_by_colour(Colour.RED).mean > 0.8 > 0.5 > found.place_by_colour(Colour.BLUE).mean
    assert (found.targets_met["open"], found.targets_met["easy"]) == (False, False)


def test_a_deck_that_pays_those_who_stand_early_is_found_out():
    found = findings(setup_with({"each term: proposer cash +10": 240}), 20)
    assert found.late_advantage.mean + found.late_advantage.margin < 0
    assert found.place_by_term(1).mean > found.place_by_term(8).mean


@pytest.mark.long
def test_the_wild_deck_meets_its_targets():
    setup = new_game(unnamed_players(20, "en"), seed=1, house=e.HouseRules(), deck=built_in_deck(20, "wild"))
    assert findings(setup, 80).targets_met == {"skill": True, "open": True, "easy": True}


def test_bots_weigh_a_card_by_whom_it_would_tax_and_by_every_colour_that_it_may_draw():
    game = new(dealt=True, deck=deck_of(tax := "richest cash -20", dip := "random +6", late := "in 9 terms: blue +9"))
    outlook = Outlook(opened(referee.enter(game, e.CountChips(7, chips(blue=30)))))

    def gain(card, player):
        return outlook.gain(outlook.best(card, 1)[1], player, False)

    assert gain(tax, 7) < -19 and gain(tax, 8) > 0
    assert (gain(dip, 7), gain(dip, 8), gain(late, 7)) == pytest.approx((19, -1, 0))


@pytest.mark.long
def test_the_standard_deck_meets_its_targets():
    assert findings(setup_with(), 80).targets_met == {"skill": True, "open": True, "easy": True}


@first_is_quick(("language", "bots"), [("en", "These are bots, not people"), ("ja", "人間ではなくボット")])
def test_the_report_has_the_plots_and_the_figures_and_says_that_these_are_bots(staff, language, bots):
    flags = "--players", 20, "--games", 12, "--seed", 5, "--lang", language
    figures = staff.json("rehearse", *flags)
    page = (staff.folder / "rehearsal.html").read_text("utf-8")
    assert bots in page and page.count("<figure") == 7 and not re.search("<script|https?://", page)
    assert f"{figures['halfway_leader_wins']['mean']:.0%} ±" in page
    assert sum(card["pledged"] for card in figures["cards"].values()) == 12 * 80
    alone = [
        trial(new_game(unnamed_players(20, language), seed=5, house=e.HouseRules()), 5 * 1_000_003 + n)
        for n in range(12)
    ]
    assert figures["lead_changes"] == sum(each.lead_changes for each in alone) / 12
    assert not staff.path.exists()


def test_a_terminal_gets_a_progress_bar_and_the_games_own_deck(staff, terminal):
    staff.create(12, deck=(CardSpec("1", "red +1", 99),))
    console = terminal("rehearse", "--games", 10, "--seed", 1).shows(
        "10/10", "12 bots", "99 cards", "Target met", "rehearsal.html"
    )
    assert console.exit_code() == 0


def test_what_cannot_be_rehearsed_is_refused(staff):
    assert "10 to 1000 games" in staff.refuses("rehearse", "--players", 1000, "--games", 1001)
    assert ".html" in staff.refuses("rehearse", "--report", "out.csv")
    (staff.folder / "wild.csv").write_text("id,effect,copies\n1,all x9999,999")
    assert "10 to 20000 games" in staff.refuses("rehearse", "--games", 4)
    assert "2 to 5000 games" in staff.refuses("bus", "rehearse", "--games", 1)
    assert "multiply" in staff.refuses("rehearse", "--deck", "wild.csv", "--games", 10)
    assert json.loads(staff("deck", "list", "--deck", "wild.csv", "--json"))["cards"][0]["copies"] == 999
