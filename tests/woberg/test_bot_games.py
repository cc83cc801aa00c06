from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from staff.core.text import LANGUAGES, Refusal
from staff.locale import say
from staff.woberg.game_file import WobergFile
from staff.woberg.rules import entries as e
from staff.woberg.rules import referee
from staff.woberg.rules.board import ACTIONS, Region
from staff.woberg.views.hints import hint
from staff.woberg.views.map_layout import atlas
from staff.woberg.views.narration import describe
from staff.woberg.views.reading import READERS
from tests.support.marks import first_is_quick
from tests.support.side import NAMES
from tests.support.woberg import DEFAULT, bot_entries, entry_for, setup_for


def any_board(seed):
    """Often short of members, with a stack that runs out, and sometimes with a region that borders none."""
    chance = Random(seed)
    names = [f"r{number}" for number in range(chance.randint(6, 20))]
    borders = [pair for pair in combinations(names, 2) if chance.random() < 3 / len(names)]
    neighbours = {name: tuple(a if b == name else b for a, b in borders if name in (a, b)) for name in names}
    return {
        "regions": {name: Region(tuple(chance.choices(range(9), k=3)), neighbours[name]) for name in names},
        "stacks": tuple(tuple(chance.choices(ACTIONS, k=chance.randint(1, 3))) for _ in range(5)),
        "members": chance.randint(9, 14),
        "rounds": 6,
        "scoring_rounds": (2, 6),
    }


@first_is_quick("seed", range(10))
@first_is_quick("players", range(2, 6))
def test_every_game_ends_with_no_member_lost_and_no_rule_broken(players, seed):
    setup = setup_for(NAMES[:players], seed, **(any_board(seed) if seed % 2 else {}))
    board, before, entries = setup.board, referee.start(setup), []
    for entry, game in bot_entries(before):
        entries.append(entry)
        assert len(entries) < board.rounds * 35
        for members in game.members:
            assert sum(members.values()) == board.members and min(members.values()) >= 0
        assert len(set(game.bids.values())) == len(game.bids)
        assert len(set(game.taken.values())) == len(game.taken)
        assert all(now >= then for now, then in zip(game.scores, before.scores, strict=True))
        if before.leader and getattr(entry, "action", None) != "infiltrate":
            assert game.counts(before.leader) == before.counts(before.leader)
        if isinstance(entry, e.Score):
            assert not any(game.counts("woberg"))
        before = game

    assert game.finished and {game.scores[winner] for winner in game.winners} == {max(game.scores)}
    assert [each.round for each in game.scorings if each.kind == "general"] == list(board.scoring_rounds)
    assert {len(cards) for cards in game.power_cards} == {len(board.power) - board.rounds}
    for index, stack in enumerate(board.stacks):
        turned = [entry.cards[index] for entry in entries if isinstance(entry, e.OpenRound)]
        for start in range(0, len(turned), len(stack)):
            assert Counter(turned[start : start + len(stack)]) <= Counter(stack)
    rules = WobergFile.rules
    assert rules.replay(rules.codec.entries(rules.codec.encode([setup, *entries]))) == game


def test_a_seed_gives_one_game_and_bots_find_a_use_for_every_action():
    def game(seed):
        return [entry for entry, _ in bot_entries(referee.start(setup_for(NAMES, seed)))]

    first, second = game(1), game(2)
    assert first == game(1) != second
    assert {entry.action for entry in first + second if isinstance(entry, e.Special)} == set(ACTIONS)


@pytest.mark.parametrize("seed", range(4))
def test_a_map_has_a_bridge_for_each_border_and_none_under_a_third_island(seed):
    board = setup_for(**any_board(seed)).board if seed else DEFAULT
    town = atlas(board)
    island_at = {(island.column, island.row): island.region for island in town.islands}
    assert sorted(island_at.values()) == sorted(board.regions)
    joined = []
    for bridge in town.bridges:
        points = [
            (x + (to_x - x) * step / 20, y + (to_y - y) * step / 20)
            for (x, y), (to_x, to_y) in pairwise(bridge)
            for step in range(21)
        ]
        inland = {(int(x), int(y)) for x, y in points if max(abs(x % 1 - 0.5), abs(y % 1 - 0.5)) < 0.45}
        joined.append(sorted(island_at[cell] for cell in inland if cell in island_at))
    borders = [[name, other] for name, region in board.regions.items() for other in region.borders if name < other]
    assert sorted(joined) == sorted(borders)


WORDS = (
    "",
    "0",
    "1",
    "2",
    "-1",
    "99",
    "=",
    "ann",
    "bo",
    "duin",
    "haven=2",
    "markt",
    "m",
    "wo",
    "pool",
    "poll",
    "march",
)


@first_is_quick("seed", range(3))
def test_any_typed_line_is_refused_in_words_or_leaves_a_game_that_can_go_on(seed):
    chance, game, accepted = Random(seed), referee.start(setup_for(seed=seed)), 0
    while not game.finished:
        for _ in range(20):
            line = " ".join([chance.choice(list(READERS)), *chance.choices(WORDS, k=chance.randint(0, 3))])
            options = {"player": chance.choice([None, None, 1]), "overrule": chance.choice([None, "agreed"])}
            try:
                entry = entry_for(game, line, **options)
                game = WobergFile.rules.entered(game, entry)
                said, accepted = [describe([entry], game), hint(game)], accepted + 1
            except Refusal as refusal:
                said = [refusal.text]
            assert all(say(said, language) for language in LANGUAGES)
            assert all(sum(each.values()) == 30 and min(each.values()) >= 0 for each in game.members)
        _, game = next(bot_entries(game), (None, game))
    assert accepted > 20
