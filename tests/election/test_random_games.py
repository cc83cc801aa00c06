"""Whole games with random decks, checked against arithmetic that shares no code with the rules."""

import random
from itertools import pairwise

import pytest

from staff.election.bots.players import Bots
from staff.election.cards.base import CardSpec
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.scoring import standings
from staff.election.views.explanation import score_lines
from tests.support.games import setup_for

COLOURS = ["red", "yellow", "green", "blue", "white", "pink"]


def random_card(rng):
    """Its notation, and the same thing as plain data."""
    a, b = rng.sample(range(6), 2)
    n, test = rng.randint(-9, 9), rng.choice(["=", ">=", "<="])
    return rng.choice(
        [
            (f"{COLOURS[a]} {n:+}, {COLOURS[b]} {-n:+}", ("shift", a, b, n)),
            (f"{COLOURS[a]} = {n}", ("set", a, n)),
            (f"{COLOURS[a]} x2", ("double", a)),
            (f"swap {COLOURS[a]} {COLOURS[b]}", ("swap", a, b)),
            (f"proposer cash {n:+}", ("cash", n)),
            ("repeal", ("repeal",)),
            (f"each term: {COLOURS[a]} {n:+}", ("drift", a, n)),
            ("each term: backers draw 1", ("draw",)),
            (f"at end: if {COLOURS[a]} {test} {b} then {n:+}", ("bonus", a, test, b, n)),
        ]
    )


def scores_by_hand(entries, meanings, topics, holdings):
    prices, laws, cash = [10] * 6, [], dict.fromkeys(holdings, 0)
    pledges, votes, janken = {}, {}, []
    for entry in entries:
        if isinstance(entry, e.Pledge):
            pledges[entry.player] = list(entry.cards)
        elif isinstance(entry, e.Count):
            votes, janken = dict(zip(entry.candidates, entry.votes, strict=True)), []
        elif isinstance(entry, e.Janken):
            janken = list(entry.order)
        elif isinstance(entry, e.Drew):
            holdings[entry.player] = [held + new for held, new in zip(holdings[entry.player], entry.chips, strict=True)]
        elif isinstance(entry, e.Enact):
            first, second, *_ = sorted(votes, key=lambda p: (-votes[p], janken.index(p) if p in janken else 0))
            choices = list(entry.choices)
            for kind, *numbers in (meanings[law] for law in laws):
                if kind == "drift":
                    prices[numbers[0]] += numbers[1]
            for player in (second, first):
                for card in pledges[player][:: -1 if player in entry.swaps else 1]:
                    match meanings[card]:
                        case ("shift", a, b, n):
                            prices[a], prices[b] = prices[a] + n, prices[b] - n
                        case ("set", a, n):
                            prices[a] = n
                        case ("double", a):
                            prices[a] *= 2
                        case ("swap", a, b):
                            prices[a], prices[b] = prices[b], prices[a]
                        case ("cash", n):
                            cash[player] += n
                        case ("repeal",):
                            if laws:
                                laws.remove(choices.pop(0)[1])
                        case _:
                            laws = [law for law in laws if not topics[card] or topics[law] != topics[card]] + [card]
    scores = {}
    for player, held in holdings.items():
        scores[player] = cash[player] + sum(count * price for count, price in zip(held, prices, strict=True))
        for _, colour, test, limit, points in (meanings[law] for law in laws if meanings[law][0] == "bonus"):
            passes = {"=": held[colour] == limit, ">=": held[colour] >= limit, "<=": held[colour] <= limit}
            scores[player] += points * passes[test]
    return scores


def random_game(seed):
    rng = random.Random(seed)
    cards = {str(number): random_card(rng) for number in range(1, rng.randint(12, 30))}
    topics = {card: rng.choice(["", "", "a", "b"]) for card in cards}
    deck = tuple(CardSpec(card, notation, 30, topics[card]) for card, (notation, _) in cards.items())
    setup = setup_for(rng.choice([10, 13, 21, 24]), dealt=True, bank=2000, deck=deck)
    game, entries = referee.start(setup), []
    bots = Bots(game, seed)
    while entry := bots.next_entry(game):
        game = referee.enter(game, entry)
        entries.append(entry)
    holdings = {player.number: player.envelope for player in setup.players}
    return game, entries, scores_by_hand(entries, {card: cards[card][1] for card in cards}, topics, holdings)


@pytest.mark.parametrize("seed", range(40))
def test_every_score_is_right_and_the_standings_are_a_total_order(seed):
    game, _, expected = random_game(seed)
    rows = standings(game).rows
    assert {row.player.number: row.score for row in rows} == expected
    assert all(sum(line.points for line in score_lines(game, row.player)) == row.score for row in rows)
    assert [row.rank for row in rows] == list(range(1, len(rows) + 1))
    for above, below in pairwise(rows):
        merits = [(row.score, row.wins, row.votes, row.chips, row.colours) for row in (above, below)]
        assert merits[0] >= merits[1]
        assert (merits[0] == merits[1]) == (above.decided_by == "janken")
    assert sum(row.wins for row in rows) == 2 * game.term_total


@pytest.mark.parametrize("seed", range(3))
def test_undo_then_redo_changes_nothing_and_a_replay_equals_the_live_game(staff, seed):
    final, entries, _ = random_game(seed)
    rng, live = random.Random(seed), [staff.game_file.create(final.setup)]
    for entry in entries:
        live.append(referee.apply(live[-1], entry))
        assert staff.record(entry) == live[-1]
        if rng.random() < 0.1:
            depth = rng.randint(1, min(4, len(live) - 1))
            assert [staff.game_file.undo().game for _ in range(depth)] == live[::-1][1 : depth + 1]
            assert [staff.game_file.redo().game for _ in range(depth)] == live[-depth:]
            assert ElectionFile(staff.path).read() == live[-1]
    assert ElectionFile(staff.path).read() == final
