"""On paper, whom the room is asked about, and how it tells one question from the next."""

import random

import pytest

from staff.core.text import LANGUAGES
from staff.election.board.winners_questions import winners_questions
from staff.election.questions import entries_for, open_questions
from staff.election.rules import entries as e
from staff.election.rules.inquiries import inquiries
from staff.locale import say
from tests.support import games
from tests.support.commands import done

DECK = games.deck_with(tax="richest cash -5", alms="poorest cash +5", dole="each term: poorest cash +5")


def enacted(staff, *pledges):
    staff.open(*pledges)
    staff.count()
    done(staff, "enact")


def asked(staff):
    return next(open_questions(staff.game))


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_copies_of_a_law_say_which_is_asking(staff, language):
    staff.create(deck=DECK)
    enacted(staff, ("dole", "idle"), ("dole", "idle"))
    enacted(staff)
    for copy in (1, 2):
        assert {"en": f"copy {copy} of 2", "ja": f"2枚中{copy}枚目"}[language] in say(asked(staff).text, language)
        done(staff, "settle dole --with 7")
    assert staff.game.player(7).cash == 10


def test_a_winner_who_pledged_a_card_twice_is_told_that_this_is_the_second(staff):
    staff.create()
    staff.open(("pick", "pick"))
    staff.count()
    assert "second" not in say(asked(staff).text, "en")
    staff.game_file.enter(lambda game: entries_for(game, next(open_questions(game)).want, ["red"]))
    assert "the second copy" in say(asked(staff).text, "en")


@pytest.mark.parametrize("law", ["idle", "noblue"])
@pytest.mark.parametrize(("card", "counted"), [("tax", 18), ("alms", 1)])
def test_of_those_whose_score_is_known_only_the_first_or_last_is_asked_about(staff, card, counted, law):
    staff.create(deck=DECK)
    staff.record(*(e.CountChips(player, games.chips(red=player)) for player in range(1, 19)))
    enacted(staff, (card, "idle"), (law, "idle"))
    assert [option.value for option in asked(staff).options] == [counted, 19, 20]
    assert f"{counted}, 19, 20" in staff.refuses("settle", card, "--with", 7)


def test_nobody_is_asked_where_the_unseen_chips_cannot_matter(staff):
    staff.create(dealt=True, deck=games.deck_with(tax="richest cash -5", lucky="proposer draws 1"))
    staff.record(e.CountChips(9, games.chips(red=30)))
    enacted(staff, ("tax", "idle"), ("lucky", "idle"))
    assert list(inquiries(staff.game)) == [] and staff.game.player(9).cash == -5


@pytest.mark.parametrize("seed", range(6))
def test_the_true_answer_is_always_among_those_asked_about(staff, seed):
    rng, card = random.Random(seed), ("tax", "alms")[seed % 2]
    held = {player: tuple(rng.randrange(4) for _ in range(6)) for player in range(1, 21)}
    staff.create(deck=DECK)
    staff.record(*(e.CountChips(player, held[player]) for player in rng.sample(sorted(held), 16)))
    enacted(staff, (card, "idle"), ("crash", "idle"))
    scores = {player: 10 * sum(chips) - 25 * chips[0] for player, chips in held.items()}
    mark = (max if card == "tax" else min)(scores.values())
    assert {player for player in held if scores[player] == mark} <= set(next(inquiries(staff.game)).among) < set(held)


def test_an_order_that_only_scores_tell_apart_is_explained_with_no_number_or_anothers_choice(staff):
    staff.create(dealt=True, deck=games.deck_with(tax="richest cash -5", gift="proposer gets 4 red"))
    staff.open(("gift", "tax"), ("pick", "idle"))
    staff.count()
    [order] = [each for each in winners_questions(staff.game) if each.player == 1]
    assert not order.supposed
    assert [say(each, "en") for each in order.outcomes] == [
        "the other card sees the scores, chips and prices as this one leaves them",
        "it sees the scores, chips and prices before the other card changes them",
    ]


@pytest.mark.parametrize(("effect", "is_supposed"), [("proposer gets 3 chosen", False), ("chosen x3", True)])
def test_anothers_colour_is_supposed_only_if_it_changes_the_prices_shown(staff, effect, is_supposed):
    staff.create(dealt=True, deck=games.deck_with(theirs=effect))
    staff.open(("up", "double"), ("theirs", "idle"))
    staff.count()
    [order] = [each for each in winners_questions(staff.game) if each.player == 1]
    assert (len(order.outcomes), bool(order.supposed)) == (2, is_supposed)
