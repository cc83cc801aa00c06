"""The corners of each card family, played through the rules."""

import pytest

from staff.core.colours import Colour
from staff.election.amend.answers import Answers
from staff.election.amend.corrections import correct_count, correct_pledge
from staff.election.amend.rebase import amended
from staff.election.rules import bank, enactment, wants
from staff.election.rules import entries as e
from staff.election.rules.holdings import certainty, implausibility
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from staff.election.views.enactment_steps import consequences, order_outcomes
from staff.election.views.lookup import read_choice
from staff.election.views.receipts import holding_doubts, receipt
from staff.locale import say
from tests.support.games import IDLE, campaign, chips, counted, deck_of, laws, new, opened, played, prices, refused


def priced(game, *values):
    return enter(game, *(e.SetPrice("set", colour, price) for colour, price in zip(Colour, values, strict=True)))


def after(*effects, start=(10, 20, 30, 40, 50, 60), **options):
    """Each effect wins a term of its own."""
    game = priced(new(deck=deck_of(*effects), **options), *start)
    for effect in effects:
        game = played(game, (effect, "idle"))
    return game


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("red +2, white -2", (12, 20, 30, 40, 48, 60)),
        ("red = -4", (-4, 20, 30, 40, 50, 60)),
        ("swap red blue", (40, 20, 30, 10, 50, 60)),
        ("red +1, red x3, swap red pink", (60, 20, 30, 40, 50, 33)),
        ("red -15, red /2", (-2, 20, 30, 40, 50, 60)),
        ("red +1, blue +1, others = 0", (11, 0, 0, 41, 0, 0)),
        ("red +2, proposer cash +5, others -1", (12, 19, 29, 39, 49, 59)),
        ("dearest -15, proposer cash +5, dearest -15", (10, 20, 30, 40, 50, 30)),
        ("cheapest +100, dearest -1", (110, 20, 30, 40, 50, 59)),
    ],
)
def test_prices_change_left_to_right_and_the_dearest_is_the_one_before_the_card(effect, expected):
    assert after(effect).prices == expected


def test_colours_that_tie_for_dearest_or_cheapest_all_count():
    assert after("swap dearest cheapest", start=(1, 1, 5, 9, 9, 9)).prices == (9, 9, 5, 1, 1, 1)
    assert after("dearest +4, cheapest -4", start=(10,) * 6).prices == (10,) * 6


@pytest.mark.parametrize("typed", ["blue", "青", "B", "４"])
def test_a_colour_is_chosen_by_any_name_or_by_its_number(typed):
    game = counted(opened(new(dealt=True), ("pick", "idle")))
    assert list(wants.wanted(game).choice.options) == [colour.key for colour in Colour]
    game = enter(game, enactment.plan(game, choices=[read_choice(game, f"pick={typed}")])[0])
    assert (prices(game)["blue"], game.players[1].holding.chips) == (14, (4, 0, 3, 1, 3, 0))
    assert certainty(game, game.players[1]) == "exact"


def test_a_colour_must_be_chosen():
    with refused("term.choice_needed", "--choose pick="):
        played(new(), ("pick", "idle"))
    with refused("term.not_an_option", "purple"):
        played(new(), ("pick", "idle"), choices=[("pick", "purple")])


def test_a_floor_lifts_prices_at_once_and_holds_them_after_each_card():
    game = after("floor all 25", "pink -50")
    assert game.prices == (25, 25, 30, 40, 50, 25)
    assert "a law holds pink at 25" in say(consequences(game, game.terms[-1].steps[2]), "en")


def test_where_a_floor_and_a_cap_cross_the_newer_wins():
    assert prices(after("floor red 30", "cap red 15", "red +1"))["red"] == 15
    assert prices(after("cap red 15", "floor red 30", "red -1"))["red"] == 30


def test_a_frozen_price_resists_cards_laws_and_floors_until_it_is_repealed():
    game = after("freeze red", "floor all 15", "each term: red +1", "swap red pink")
    assert (prices(game)["red"], prices(game)["pink"]) == (10, 15)
    assert prices(played(game, ("repeal", "idle"), choices=[("repeal", "freeze red")]))["red"] == 15


def test_a_price_that_staff_set_is_not_limited():
    game = enter(after("cap all 70"), e.SetPrice("ruled", Colour.RED, 99))
    assert prices(played(game))["red"] == 99


def test_annulling_a_card_works_prices_out_again_under_the_limits_of_the_time():
    game = after("red +5", "cap red 18", "red +10", "repeal all", "red +1", start=(10,) * 6, repeal="any")
    assert (prices(game)["red"], laws(game)) == (19, [])
    assert prices(played(game, ("repeal", "idle"), choices=[("repeal", "red +5")]))["red"] == 19
    assert prices(played(game, ("repeal", "idle"), choices=[("repeal", "red +10")]))["red"] == 16


def test_a_law_pays_its_own_proposer_and_each_terms_losers():
    game = played(played(new(dealt=True), ("pension", "idle")), candidates=(6, 7, 8, 9, 10))
    assert [game.players[number].cash for number in (1, 6)] == [3, 0]
    assert [game.players[number].holding.chips[Colour.PINK] for number in (3, 7, 8, 10)] == [0, 0, 1, 1]


def test_the_scribe_is_told_to_hand_over_granted_chips_and_the_tally_expects_them():
    before = counted(opened(new(), ("pick", "idle")))
    entry = enactment.plan(before, choices=[("pick", "red")])[0]
    game = enter(before, entry)
    assert "give 1 red to #1 P1" in say(receipt(before, game, [entry])[1], "en")
    for count, is_doubted in ((10, True), (11, False)):
        typed = enter(game, e.CountChips(1, chips(red=count)))
        assert bool(implausibility(typed, typed.players[1])) == is_doubted


@pytest.mark.parametrize(("test", "points"), [("= 2", [0, -5, 0]), (">= 2", [0, -5, -5]), ("<= 2", [-5, -5, 0])])
def test_an_end_bonus_tests_the_number_of_chips(test, points):
    game = after(f"at end: if blue {test} then -5")
    game = enter(game, *(e.CountChips(count, chips(blue=count, red=2)) for count in (1, 2, 3)))
    assert [standings(game).of(count).bonus for count in (1, 2, 3)] == points


def test_the_most_of_a_colour_pays_all_who_tie_and_ignores_those_who_left():
    game = played(new(dealt=True), ("baron", "idle"))
    game = enter(game, *(e.CountChips(number, chips(red=red)) for number, red in ((1, 6), (2, 6), (3, 9))))
    assert [standings(game).of(number).bonus for number in (1, 2, 3)] == [0, 0, 30]
    assert [standings(enter(game, e.SetPresence((3,), "left"))).of(number).bonus for number in (1, 2, 3)] == [30, 30, 0]


def test_nobody_has_the_most_of_a_colour_that_nobody_holds():
    assert {row.bonus for row in standings(after("at end: if most pink then +9", dealt=True)).rows} == {0}


def test_the_most_of_a_colour_is_an_estimate_until_everyone_is_counted():
    game = enter(played(new(), ("baron", "idle")), e.CountChips(1, chips(red=6, blue=4), sheet_total=100))
    game = enter(game, e.CountChips(2, chips(red=5, blue=5)))
    assert [standings(game).of(number).certainty for number in (1, 2)] == ["estimate", "exact"]
    assert holding_doubts(game, game.players[1]) == []
    game = enter(game, *(e.CountChips(number, chips(blue=10)) for number in range(3, 21)))
    assert (standings(game).of(1).certainty, standings(game).of(1).score) == ("exact", 130)
    assert [doubt.facts["doubt"].key for doubt in holding_doubts(game, game.players[1])] == ["chips.sheet_differs"]


def test_an_exchange_takes_as_many_chips_as_are_held_and_may_lose():
    game = after("at end: exchange 5 white for red", dealt=True)
    assert standings(game).of(9).bonus == 3 * (10 - 50)


def test_with_one_winner_only_a_tie_for_first_is_played_and_only_two_cards_act():
    game = opened(played(new(), ("solo", "idle")), ("up", "idle"), ("zero", "idle"))
    assert counted(game, 7, 4, 4, 0, 0).terms[-1].winners == (1,)
    assert wants.wanted(counted(game, 5, 5, 5, 0, 0)).places == 1
    assert prices(played(played(new(), ("solo", "idle")), ("idle", "idle"), ("zero", "idle")))["red"] == 10


def test_the_winner_may_be_made_to_act_first():
    assert prices(played(played(new(), ("topfirst", "idle")), ("up", "idle"), ("zero", "idle")))["red"] == 0


def test_candidates_who_vote_are_counted_from_the_next_term_on():
    game = played(new(), ("allvote", "idle"))
    assert len(game.terms[0].voters) == 15
    with refused("term.too_few_hands", "20"):
        counted(opened(game), 5, 5, 2, 2, 1)


def test_short_speeches_are_half_the_games_own():
    assert after("elections: short speeches", speech_seconds=45).speech_seconds == 23


def test_abolishing_a_reform_changes_the_open_term_only_until_it_is_counted():
    game, abolish = opened(played(new(), ("solo", "idle"))), e.Abolish("unworkable", "solo")
    assert counted(enter(game, abolish)).terms[-1].winners == (1, 2)
    assert enter(counted(game), abolish).terms[-1].winners == (1,)


@pytest.mark.parametrize(("typed", "meant"), [("solo", "idle"), ("idle", "solo"), ("allvote", "idle")])
def test_a_later_election_stands_as_it_was_held_when_a_reform_is_corrected(typed, meant):
    game = new()
    rows = {1: (game.setup,)}
    for cards in ((typed, "idle"), IDLE):
        entries = campaign(game, cards)
        term = counted(enter(game, *entries)).terms[-1]
        entries += [e.Count(term.number, term.candidates, tuple(term.votes.values())), e.Enact(term.number)]
        game = enter(game, *entries)
        rows |= {row: (entry,) for row, entry in enumerate(entries, start=len(rows) + 1)}
    _, corrected = amended(game, rows, correct_pledge(rows, game.terms[0], 1, (meant, "idle")), Answers())
    assert (corrected.terms[1].winners, corrected.terms[1].voters) == (game.terms[1].winners, game.terms[1].voters)
    assert laws(corrected) == [meant] * (meant != "idle")


def test_staff_can_name_two_winners_where_a_law_allows_one():
    game = counted(opened(played(new(), ("solo", "idle"))))
    assert enter(game, e.NameWinners("unworkable", 2, (1, 2))).terms[-1].winners == (1, 2)


def test_the_outcomes_of_an_order_span_a_choice_that_is_still_to_be_made():
    game = counted(opened(new(deck=deck_of("dearest -8", "chosen +7")), ("chosen +7", "dearest -8")))
    assert [say(each, "en") for each in order_outcomes(game, game.terms[0], 1).lines] == [
        "every colour ends from 9 to 10, as chosen",
        "every colour ends from 2 to 9, as chosen",
    ]


def test_an_annulment_stays_with_its_play_when_a_correction_reorders_the_plays():
    picks = [("pick", "red"), ("pick", "blue"), ("pick", "green")]
    entries = [*campaign(game := new(repeal="any"), ("pick", "pick"), ("pick", "idle"))]
    entries += [e.Count(1, (1, 2, 3, 4, 5), (6, 5, 2, 1, 1)), e.Enact(1, (), tuple(picks))]
    entries += [*campaign(enter(game, *entries), ("repeal", "idle")), e.Count(2, (1, 2, 3, 4, 5), (6, 5, 2, 1, 1))]
    assert "#1's card of term 1" in (menu := say(wants.wanted(enter(game, *entries)).choice.options["pick/2"], "en"))
    assert menu.endswith("(blue)")
    entries.append(e.Enact(2, (), (("repeal", "pick/2"),)))
    rows = {row: (entry,) for row, entry in enumerate([game.setup, *entries], start=1)}
    game = enter(game, *entries)
    correction = correct_count(rows, game.terms[0], (5, 6, 2, 1, 1), accepted=False, keep_winners=False)
    assert amended(game, rows, correction, Answers())[1].prices == game.prices == (14, 10, 14, 10, 10, 10)


@pytest.mark.parametrize(("counted_each", "leaver", "surplus"), [(10, False, -14), (11, False, 6), (10, True, -13)])
def test_chips_that_were_given_out_and_not_counted_are_noticed(counted_each, leaver, surplus):
    game = played(played(new(), ("draw", "idle")))
    game = enter(game, e.SetPresence((20,), "left")) if leaver else game
    assert bank.unaccounted(game) == 0
    game = enter(game, *(e.CountChips(player.number, chips(red=counted_each)) for player in game.remaining))
    assert bank.unaccounted(game) == surplus


def test_agreeing_that_laws_on_one_topic_contradict_is_not_a_ruling_to_announce():
    assert enter(new(), e.JudgeContradiction("usual", ("rise", "fall"), True)).rulings == ()
    assert len(enter(new(), e.JudgeContradiction("unusual", ("rise", "fall"), False)).rulings) == 1
