"""A phone's advice, against what the rules then do."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from staff.core.colours import Colour, tallied
from staff.election.decks import built_in_deck
from staff.election.phones.advice import outlook
from staff.election.phones.adviser import Adviser
from staff.election.phones.fortunes import Fortune
from staff.election.rules import enactment, referee
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.setup import dealing
from tests.support import games
from tests.support.games import IDLE, chips

STANDARD = tuple(replace(card, copies=50) for card in built_in_deck(24))
# Cards that meet one another more often than the standard deck's do.
ENTANGLED = (
    *("pick", "baron", "repeal", "pension", "solo", "level", "drift", "ice", "zero", "up", "draw"),
    *("winners get 1 red", "losers get 2 red", "at end: if most pink then -20", "at end: +10 per win"),
    *("each term: winners cash +10", "each term: winners get 1 red"),
)
DECK = (*games.deck_of(*ENTANGLED[11:]), *STANDARD)
HOLDING = (4, 0, 1, 2, 3, 0)


def fortune(game, player):
    return Fortune(game.players[player].holding.chips, game.players[player].cash)


def advice(game, player, candidate=1, adviser=None):
    return (adviser or Adviser()).forecasts(game)[candidate].gain(player, fortune(game, player))


def whole_term(game, player):
    return outlook(game).gain(player, fortune(game, player))[:2]


def holding(game, **holdings):
    return referee.enter(game, *(e.CountChips(int(name[1:]), held) for name, held in holdings.items()))


def scores(game):
    return {row.player.number: row.score for row in standings(game).rows}


def enactments(game, swaps, choices=()):
    """The game after the open term, for each way of making its choices."""
    played = enactment.play(game, game.terms[-1], swaps, choices)
    if not played.waiting:
        yield referee.apply(game, e.Enact(game.term_number, swaps, played.choices))
    for option in played.waiting.options if played.waiting else ():
        yield from enactments(game, swaps, (*played.choices, (played.waiting.card.id, option)))


def elected(game, winners):
    return referee.enter(game, e.NameWinners("a test", game.term_number, winners))


def idle(game, candidate):
    return referee.enter(game, e.Pledge(game.term_number, candidate, IDLE))


def real_changes(game, candidate):
    """All that the candidate's cards can add to each score, where the other candidates have pledged nothing."""
    term = game.terms[-1]
    others = [(other,) for other in term.candidates if other != candidate] if term.seats > 1 else [()]
    changes = {player: set() for player in game.players}
    for other, swaps in product(others, [(), (candidate,)]):
        anyway = scores(games.enacted(elected(idle(game, candidate), (candidate, *other))))
        for ending in enactments(elected(game, (candidate, *other)), swaps):
            for player, score in scores(ending).items():
                changes[player].add(score - anyway[player])
    return changes


def random_terms(seed):
    """Each term of a game of ten, before its count, with one candidate whose cards do anything."""
    rng = random.Random(seed)
    cards = ENTANGLED if seed % 2 else [card.id for card in STANDARD]
    game = games.new(10, deck=DECK, repeal=rng.choice(["law", "any"]))
    game = referee.enter(game, *(e.CountChips(n, tallied(rng.choices(list(Colour), k=10))) for n in game.players))
    while game.upcoming:
        first, *others = lineup = tuple(rng.sample(sorted(game.present), 3))
        number = game.term_number + 1
        game = referee.enter(game, e.OpenTerm(number, lineup), e.Pledge(number, first, tuple(rng.sample(cards, 2))))
        game = referee.enter(game, *(e.Pledge(number, other, IDLE) for other in others))
        yield game, first
        game = referee.enter(game, e.Pledge(number, others[0], tuple(rng.sample(cards, 2))))
        game = elected(game, lineup[: game.terms[-1].seats])
        choices = ()
        while waiting := (played := enactment.play(game, game.terms[-1], (), choices)).waiting:
            choices = (*played.choices, (waiting.card.id, rng.choice(list(waiting.options))))
        game = games.enacted(game, choices=played.choices)
        game = referee.enter(game, *(e.CountChips(p.number, p.holding.chips) for p in game.remaining))


@pytest.mark.long
def test_in_random_games_the_range_runs_exactly_from_the_worst_that_can_happen_to_the_best():
    adviser, ranges = Adviser(), []
    for seed in range(40):
        for game, candidate in random_terms(seed):
            # What a law draws is not entered here, so the range is then wider than these endings.
            is_blind = any(law.card.effect.draws_each_term for law in game.laws)
            for player, changes in real_changes(game, candidate).items():
                worst, best, *_ = advice(game, player, candidate, adviser)
                assert worst <= min(changes) and max(changes) <= best, (seed, game.term_number, player)
                assert is_blind or (worst, best) == (min(changes), max(changes)), (seed, game.term_number, player)
                ranges.append(worst < best)
    assert 0.1 < sum(ranges) / len(ranges) < 0.9


def test_in_random_games_the_range_holds_whatever_the_uncounted_turn_out_to_have():
    rng, widened = random.Random(1), 0
    for seed in range(1, 40, 2):
        for game, candidate in random_terms(seed):
            hidden = rng.sample(sorted(game.players), 3)
            blank = games.new(10).players
            told = game.with_players(*(replace(game.players[n], holding=blank[n].holding) for n in hidden))
            for player, changes in real_changes(game, candidate).items():
                if player not in hidden:
                    worst, best, *_ = advice(told, player, candidate)
                    assert worst <= min(changes) and max(changes) <= best, (seed, game.term_number, player)
                    widened += (worst, best) != (min(changes), max(changes))
    assert widened


def test_the_range_covers_both_orders_until_the_winner_picks_one():
    game = games.opened(holding(games.new(deck=DECK), p7=HOLDING), ("31", "51"))
    assert advice(game, 7)[:2] == whole_term(games.counted(game), 7) == (-40, 0)
    assert whole_term(referee.enter(games.counted(game), e.PickOrder(1, 1, True)), 7) == (0, 0)


def test_a_choice_narrows_the_range_only_for_the_winner_who_made_it():
    for second, narrowed in ((IDLE, (12, 12)), (("pick", "idle"), (12, 28))):
        game = games.counted(games.opened(games.new(dealt=True), ("pick", "idle"), second))
        assert whole_term(referee.enter(game, e.PickOption(1, "pick", "green")), 7) == narrowed


def test_the_laws_act_before_the_cards_and_count_only_in_the_whole_term():
    game = games.opened(games.played(holding(games.new(deck=DECK), p7=HOLDING), ("71", "idle")), ("37", "98"))
    # The law makes red the dearest, which the card then takes down by 8.
    assert advice(game, 7) == (-32, -32, 0, 0)
    assert whole_term(games.counted(game), 7) == (-24, -24)


def test_two_winners_are_one_figure_and_not_the_sum_of_two():
    game = games.opened(games.new(dealt=True), ("double", "idle"), ("up", "idle"))
    assert [advice(game, 7, candidate).best for candidate in (1, 2)] == [40, 40]
    assert whole_term(games.counted(game), 7) == (120, 120)
    assert Adviser().forecasts(games.counted(game)) == {}


def test_what_a_law_adds_each_term_is_what_the_next_term_then_brings():
    taxed = games.played(games.new(dealt=True, deck=DECK), ("69", "idle"))
    for game, cards, told in ((taxed, ("58", "idle"), 2), (taxed, ("drift", "up"), 4), (taxed, ("drift", "ice"), 0)):
        enacted = games.played(game, cards)
        later = games.played(enacted, candidates=(6, 7, 8, 9, 10))
        assert advice(games.opened(game, cards), 1)[2:] == (told, told)
        assert scores(later)[1] - scores(enacted)[1] == told


def test_the_most_of_a_colour_is_in_doubt_only_while_someone_may_hold_more():
    game = holding(games.new(), p7=HOLDING)
    assert advice(games.opened(game, ("baron", "idle")), 7)[:2] == (0, 30)
    assert advice(games.opened(holding(game, p8=chips(red=10)), ("baron", "idle")), 7)[:2] == (0, 0)
    # A law in force is as much in doubt after the term as before it.
    assert advice(games.opened(games.played(game, ("baron", "idle")), ("up", "idle")), 7)[:2] == (40, 40)
    # Everyone else held 4 red, and may have drawn one more, and another before the card acts.
    drawn = games.played(games.played(games.new(dealt=True), ("draw", "idle")))
    for red, expected in ((5, (0, 30)), (6, (30, 30))):
        assert advice(games.opened(holding(drawn, p7=chips(red=red)), ("baron", "idle")), 7)[:2] == expected


def test_pay_for_later_winners_is_not_promised_to_the_laws_proposer():
    game = games.opened(games.new(dealt=True, deck=DECK), ("59", "idle"))
    assert advice(game, 1) == (0, 0, 0, 0)


def test_a_pledge_with_too_many_endings_gets_no_figure():
    game = games.new(dealt=True, repeal="any")
    for _ in range(4):
        game = games.played(game, ("up", "up"), ("shift", "shift"))
    game = games.opened(game, ("repeal", "repeal"), ("repeal", "repeal"))
    assert advice(game, 7) and outlook(games.counted(game)) is None


def truly_enacted(rng, game, candidate):
    """One way that the term can really go: as it is counted, then without the candidate's cards, and with them."""
    term = game.terms[-1]
    while True:
        ballots = {voter: rng.choice(term.candidates) for voter in sorted(game.voters(term))}
        counted = games.counted(game, *(list(ballots.values()).count(each) for each in term.candidates))
        while tied := next(iter(counted.terms[-1].unplayed_ties), None):
            counted = referee.enter(counted, e.Janken(term.number, tuple(rng.sample(tied, len(tied)))))
        if candidate in (winners := counted.terms[-1].winners):
            break
    backers = tuple(voter for voter, choice in ballots.items() if choice in winners)
    # With the tool's own draws, every score stays exact.
    counted = replace(counted, setup=replace(counted.setup, paperless=True, seed=rng.randrange(10**6)))

    def enacted(game, swaps=()):
        after = games.enacted(referee.enter(game, e.NameBackers(term.number, backers)), swaps)
        return referee.enter(after, dealing.draws(after))

    return counted, enacted(idle(counted, candidate)), enacted(counted, rng.choice([(), (candidate,)]))


@pytest.mark.long
def test_with_the_further_effects_the_range_holds_what_happens():
    rng, certain = random.Random(1), []
    for _ in range(30):
        game = games.new(10, deck=games.deck_of(*games.FURTHER))
        game = referee.enter(game, *(e.CountChips(n, tallied(rng.choices(list(Colour), k=10))) for n in game.players))
        while game.upcoming:
            first, *others = lineup = tuple(rng.sample(sorted(game.present), 4))
            game = games.opened(game, tuple(rng.sample([*games.FURTHER, "baron", "level", "draw"], 2)), IDLE, lineup)
            game = referee.enter(game, *(e.Pledge(game.term_number, other, IDLE) for other in others))
            adviser = Adviser()
            for _ in range(3):
                counted, *_, ending = ways = truly_enacted(rng, game, first)
                now, anyway, then = map(scores, ways)
                for player in game.players:
                    worst, best, *_ = advice(game, player, first, adviser)
                    assert worst <= then[player] - anyway[player] <= best
                    certain.append(worst == best)
                    worst, best = whole_term(counted, player)
                    assert worst <= then[player] - now[player] <= best
            game = ending
    assert 0.3 < sum(certain) / len(certain) < 0.95
