"""Questions as data: which are open, and what each answer records."""

import random

import pytest

from staff.election.bots.players import Bots
from staff.election.decks import built_in_deck
from staff.election.questions import entries_for, open_questions
from staff.election.rules import enactment, referee
from staff.election.rules import entries as e
from staff.locale import say
from tests.support.games import counted, laws, new, opened, played, prices, refused


def listed(game):
    return [(question.kind, question.player) for question in open_questions(game)]


def answered(game, kind, player, *answer):
    question = next(each for each in open_questions(game) if (each.kind, each.player) == (kind, player))
    return referee.enter(game, *entries_for(game, question.want, answer))


def test_every_missing_pledge_is_open_with_the_count_and_after_it_only_the_winners():
    game = opened(new())
    assert listed(game) == [("pledge", 3), ("pledge", 4), ("pledge", 5), ("count", None)]
    assert listed(answered(game, "count", None, 1, 0, 0, 10, 4)) == [("pledge", 4), ("pledge", 5)]


@pytest.mark.parametrize("first", [1, 2])
def test_two_winners_with_the_same_card_answer_in_either_order(first):
    game, colours = counted(opened(new(), ("pick", "idle"), ("pick", "idle"))), {1: "red", 2: "blue"}
    assert listed(game) == [("choice", 2), ("choice", 1)]
    game = answered(game, "choice", first, colours[first])
    assert listed(game) == [("choice", 3 - first)]
    game = answered(answered(game, "choice", 3 - first, colours[3 - first]), "enact", None)
    assert {step.player: step.choice for step in game.terms[0].steps if step.choice} == colours


def test_an_early_choice_is_kept_when_the_other_comes_with_the_enactment():
    game = answered(counted(opened(new(), ("pick", "idle"), ("pick", "idle"))), "choice", 1, "red")
    game = referee.enter(game, enactment.plan(game, choices=[("pick", "blue")])[0])
    assert [(step.player, step.choice) for step in game.terms[0].steps if step.choice] == [(2, "blue"), (1, "red")]


def test_an_early_choice_goes_when_the_pledge_is_replaced():
    game = answered(counted(opened(new(), ("pick", "idle"), ("pick", "idle"))), "choice", 1, "red")
    assert listed(referee.enter(game, e.Pledge(1, 1, ("idle", "pick")))) == [("choice", 2), ("choice", 1)]


def test_a_second_repeal_waits_for_the_first():
    game = played(new(), ("drift", "noblue"), ("boom", "idle"))
    game = counted(opened(game, ("repeal", "idle"), ("repeal", "idle")))
    assert listed(game) == [("choice", 2)]
    game = answered(game, "choice", 2, "drift")
    assert [option.value for option in next(open_questions(game)).options] == ["boom", "noblue"]
    assert laws(answered(answered(game, "choice", 1, "boom"), "enact", None)) == ["noblue"]


def test_an_order_is_answered_with_the_card_that_goes_first():
    game = counted(opened(new(), ("up", "zero")))
    with refused("question.not_pledged"):
        answered(game, "order", 1, "idle")
    assert prices(answered(answered(game, "order", 1, "zero"), "enact", None))["red"] == 10


@pytest.mark.parametrize(
    ("kind", "player", "answer", "key"),
    [
        ("pledge", 3, [1, 2], "not_str"),
        ("count", None, ["9", 4, 2, 0, 0], "not_int"),
        ("count", None, [True] * 5, "not_int"),
    ],
)
def test_an_answer_of_the_wrong_shape_is_refused(kind, player, answer, key):
    with refused(f"question.{key}"):
        answered(opened(new()), kind, player, *answer)


@pytest.mark.parametrize("seed", range(12))
def test_a_game_ends_whichever_open_question_is_answered_next_and_each_choice_stays_with_its_winner(seed):
    game, rng = new(12, deck=built_in_deck(12), dealt=True, repeal=("law", "any")[seed % 2]), random.Random(seed)
    bots, chosen = Bots(game, seed, thinkers=()), []
    while questions := list(open_questions(game)):
        assert len({question.subject for question in questions}) == len(questions)
        question = rng.choice(questions)
        assert say(question.text, "ja") != say(question.text, "en")
        answer = bots.answer(game, question.want)
        if question.kind == "choice":
            chosen.append((game.term_number, question.player, *answer))
        game = referee.enter(game, *entries_for(game, question.want, answer))
    steps = [(term.number, step.player, step.choice) for term in game.terms for step in term.steps]
    assert game.finished
    assert [each for each in chosen if each not in steps] == []
