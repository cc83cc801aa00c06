"""Both table games can be played by a program that knows nothing but their questions."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from staff.bus.game_file import BusFile
from staff.bus.rules.town import OPTIONS
from staff.bus.rules.wants import OpenStep as BusStep
from staff.core.text import LANGUAGES, Refusal
from staff.locale import say
from staff.woberg.game_file import WobergFile
from staff.woberg.rules.board import ACTIONS, POOL
from staff.woberg.rules.wants import OpenStep as WobergStep
from tests.support import bus, woberg

WOBERG, BUS = WobergFile(Path("unused.staff")), BusFile(Path("unused.staff"))
NAMES = ("Ann", "Bo", "Cy", "Di")
# So few members that the pool runs dry.
WOBERG_SETUPS = [
    woberg.setup_for(NAMES[:2], seed=1, members=12),
    replace(woberg.setup_for(NAMES[:3], seed=2), draws="typed"),
    woberg.setup_for(NAMES, seed=3),
]
BUS_SETUPS = [bus.setup_for(NAMES[:2], rounds=5), bus.setup_for(NAMES[:3], rounds=5, **OPTIONS)]
GAMES = [(WOBERG, setup) for setup in WOBERG_SETUPS] + [(BUS, setup) for setup in BUS_SETUPS]
JUNK = [0, 1, -1, 99, True, False, "", "duin", "poll", "9>hand>duin", "0>hand>moon", "place 1", "shift 1 1 up", "pass"]


def answered(game_file, game, question, answer):
    for entry in game_file.entries_for(game, question, answer):
        game = game_file.rules.entered(game, entry)
    return game


def as_answer(game_file, question, values):
    """In Woberg, each route is followed by its count."""
    is_routes = game_file is WOBERG and question.takes == "words"
    return [each for value in values for each in ([value, 1] if is_routes and value is not False else [value])]


def any_answer(game_file, game, question, chance):
    """Options that are each allowed may not be so together, so it tries again."""
    values = [option.value for option in question.options]
    for _ in range(5000):
        size = question.size if question.takes == "options" else chance.randint(0, question.size)
        answer = as_answer(game_file, question, chance.choices(values, k=size) if values else [])
        with suppress(Refusal):
            return answer, answered(game_file, game, question, answer)
    raise AssertionError(question)


def moments(game_file, setup, seed=0):
    """Each game on the way, with its open questions. Any one of them is answered next."""
    game, chance = game_file.rules.start(setup), Random(seed)
    while questions := list(game_file.questions(game)):
        yield game, questions
        _, game = any_answer(game_file, game, chance.choice(questions), chance)
    assert game.finished


@pytest.fixture(scope="module")
def played():
    return [(game_file, *moment) for game_file, setup in GAMES for moment in moments(game_file, setup)]


def test_whole_games_meet_every_question_and_every_card(played):
    kinds = {question.kind for *_, questions in played for question in questions}
    assert kinds == {*get_args(WobergStep), *get_args(BusStep)}
    cards = {game.card_of(each[0].player) for _, game, each in played if each[0].kind == "special"}
    assert cards == set(ACTIONS)
    together = {tuple(question.kind for question in questions) for *_, questions in played if questions[1:]}
    assert {("place", "special"), ("dial", "dial")} <= together


def test_open_questions_differ_in_subject_and_are_worded_in_both_languages(played):
    for *_, questions in played[::3]:
        assert len({question.subject for question in questions}) == len(questions)
        for question in questions:
            assert len({repr(option.value) for option in question.options}) == len(question.options)
            for language in LANGUAGES:
                labels = [say(option.label, language) for option in question.options]
                assert say(question.text, language) and len(set(labels)) == len(labels)


def test_the_rules_allow_every_option(played):
    tried = Counter()
    for game_file, game, questions in played[::2]:
        for question in (each for each in questions if each.size and each.kind not in ("draw", "round")):
            for option in question.options:
                answer, pool = as_answer(game_file, question, [option.value]), []
                # Members come back from the map only with the last of the pool.
                if str(option.value).endswith(">hand") and f">{POOL}>" not in option.value:
                    left = game.count(question.player, POOL)
                    pool = [f"{question.player}>{POOL}>hand", left] if left else []
                assert answered(game_file, game, question, [*pool, *answer]) != game
                tried[question.kind] += 1
    assert len(tried) == 9


def test_a_player_may_answer_only_what_is_theirs_alone(played):
    for _, _, questions in played:
        for question in questions:
            is_own = len(question.want.players) == 1
            assert (question.player_may_answer, question.player) == (is_own, question.want.player if is_own else None)
    staffs = {question.kind for *_, questions in played for question in questions if not question.player_may_answer}
    assert staffs == {"draw", "round", "score", "off"}


def test_no_question_tells_of_a_dial_or_of_the_cards_to_come(played):
    dials = 0
    for game, questions in ((game, questions) for game_file, game, questions in played if game_file is WOBERG):
        other = replace(game, setup=replace(game.setup, seed=99), dials=dict.fromkeys(game.dials, "elsewhere"))
        assert repr(list(WOBERG.questions(other))) == repr(questions)
        dials += len(game.dials)
    assert dials


def test_the_order_of_the_dials_changes_nothing(played):
    game, questions = next((game, each) for _, game, each in played if each[1:] and each[0].kind == "dial")
    ends = []
    for order in (questions, questions[::-1]):
        end = game
        for question in order:
            end = answered(WOBERG, end, question, [question.options[question.player].value])
        ends.append(answered(WOBERG, end, *WOBERG.questions(end), []))
    assert ends[0] == ends[1] and ends[0].scores != game.scores


def test_a_wrong_or_late_answer_is_refused_in_words(played):
    chance, refusals = Random(1), 0
    for game_file, game, questions in played:
        stale = chance.choice([each for file, earlier, each in played if earlier.setup is game.setup])
        for question in (*questions, *stale):
            values = [*JUNK, *(option.value for option in question.options[:3])]
            try:
                answered(game_file, game, question, chance.choices(values, k=chance.randint(0, 3)))
            except Refusal as refusal:
                refusals += all(say(refusal.text, language) for language in LANGUAGES)
    assert refusals > len(played)


def test_only_swaps_at_one_stop_go_together():
    game = bus.play(bus.new_game(2, swaps=2), "pass")
    [question] = BUS.questions(game)
    [entry] = BUS.entries_for(game, question, ["swap 1 1 1 1 2", "swap 1 1 2 1 3"])
    assert (entry.player, entry.pairs) == (1, (((1, 1), (1, 2)), ((1, 2), (1, 3))))
    for answer in (["swap 1 1 1 1 2", "swap 2 1 1 1 2"], ["swap 1 1 1 1 2", "pass"], ["pass", "pass"]):
        with pytest.raises(Refusal) as refused:
            BUS.entries_for(game, question, answer)
        assert "more than one action" in say(refused.value.text, "en")


@pytest.mark.parametrize(
    ("kind", "setup"),
    [(WOBERG, woberg.setup_for(rounds=1, scoring_rounds=(1,))), (BUS, bus.setup_for(NAMES[:2], rounds=1))],
)
def test_answers_reach_the_file(tmp_path, kind, setup):
    game_file, chance = type(kind)(tmp_path / "game.staff"), Random(0)
    game = game_file.create(setup)
    while questions := list(game_file.questions(game)):
        answer, expected = any_answer(kind, game, questions[-1], chance)
        game = game_file.enter(lambda now, q=questions[-1], a=answer: game_file.entries_for(now, q, a)).game
        assert game == expected
    assert type(kind)(game_file.path).read() == game and game.finished
