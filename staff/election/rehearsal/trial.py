"""One game played by bots through the real rules, and what is noted of it."""

import random
from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, worth
from staff.election.bots.players import Bots
from staff.election.rules import bank, referee, scoring
from staff.election.rules.entries import Entry, OpenTerm, Setup
from staff.election.rules.scoring import Standings, estate_with, standings
from staff.election.rules.state import Game
from staff.election.rules.term import Step
from staff.election.schedule import timing

# So large that it never runs dry, which lets a rehearsal see how much of it is used.
_BOTTOMLESS_BANK = 10**6


class Trial(Struct, frozen=True):
    """A finishing place is a share of the field beaten: 1 for the winner, 0 for the last."""

    scores: list[int]
    prices: PerColour
    lead_changes: int
    halfway_leader_won: bool
    # For each colour, the places of those whose envelope had more of it than of any other.
    places_by_colour: list[list[float]]
    places_by_term: list[list[float]]
    pledged: Counter[str]
    enacted: Counter[str]
    decisive: str | None
    contradictions: int
    questions: int
    chips_out: int
    seconds: int


def _start(setup: Setup, seed: int) -> Game:
    envelopes = bank.deal(
        (_BOTTOMLESS_BANK,) * len(Colour),
        len(setup.players),
        setup.house.starting_chips,
        random.Random(f"envelopes {seed}"),
    )
    players = tuple(replace(entrant, envelope=chips) for entrant, chips in zip(setup.players, envelopes, strict=True))
    return referee.start(replace(setup, seed=seed, players=players, chip_mode="dealt", bank=_BOTTOMLESS_BANK))


def _play(game: Game, seed: int, thinkers: Collection[int] | None = None) -> list[Game]:
    """The game after each term, with the draws made. The last is finished."""
    bots, after_terms = Bots(game, seed, thinkers), []
    entry: Entry | None
    while entry := bots.next_entry(game):
        if isinstance(entry, OpenTerm) and game.terms:
            after_terms.append(game)
        game = referee.enter(game, entry)
    return [*after_terms, game]


def thinker_reaches_top_quarter(setup: Setup, seed: int) -> float:
    """One bot plays for itself, and the rest at random. A place that straddles the quarter counts in part."""
    players = len(setup.players)
    thinker = setup.players[seed % players].number
    rank = standings(_play(_start(setup, seed), seed, {thinker})[-1]).of(thinker).rank or players
    return min(1.0, max(0.0, players / 4 - rank + 1))


def trial(setup: Setup, seed: int) -> Trial:
    start = _start(setup, seed)
    games = _play(start, seed)
    end, table = games[-1], standings(games[-1])
    leaders = [scoring.leaders(game)[0] for game in games]
    changes = [term for term in range(1, len(games)) if leaders[term] != leaders[term - 1]]
    places = _places(table)
    pledges = [step for term in end.terms for step in term.steps if step.player is not None]
    return Trial(
        scores=[row.score or 0 for row in table.rows],
        prices=end.prices,
        lead_changes=len(changes),
        halfway_leader_won=leaders[len(games) // 2 - 1] == leaders[-1],
        places_by_colour=[[places[player] for player in _devotees(start, colour)] for colour in Colour],
        places_by_term=[[places[player] for player in term.candidates] for term in end.terms],
        pledged=Counter(card for term in end.terms for cards in term.pledges.values() for card in cards),
        enacted=Counter(step.card.id for step in pledges),
        decisive=_decisive_card(games[changes[-1]], leaders[-1], leaders[changes[-1] - 1]) if changes else None,
        contradictions=sum(any(law.card != step.card for law in step.abolished) for step in pledges if step.made),
        questions=sum(len(term.choices) for term in end.terms),
        chips_out=sum(row.chips or 0 for row in table.rows),
        seconds=timing.played_seconds(end),
    )


def _places(table: Standings) -> dict[int, float]:
    last = len(table.rows) - 1
    return {row.player.number: 1 - place / last for place, row in enumerate(table.rows)}


def _devotees(start: Game, colour: Colour) -> Sequence[int]:
    envelopes = {number: player.holding.chips or NO_CHIPS for number, player in start.players.items()}
    return [number for number, chips in envelopes.items() if chips[colour] == max(chips)]


def _decisive_card(game: Game, winner: int, overtaken: int) -> str:
    """In the term in which the winner took the lead for good, the card that gained them most on the leader."""

    def gain(step: Step, number: int) -> int:
        player = game.players[number]
        estate = estate_with(game, player, player.holding.chips or NO_CHIPS)
        laws = sum(law.card.effect.end_points(estate) for law in step.abolished)
        paid = sum(
            each.amounts().get(number, 0) + worth(each.chips, game.prices) * (number in each.players)
            for each in step.payouts
        )
        moved = worth(estate.chips, step.after) - worth(estate.chips, step.before)
        return moved + paid + step.card.effect.end_points(estate) - laws

    return max(game.terms[-1].steps, key=lambda step: gain(step, winner) - gain(step, overtaken)).card.id
