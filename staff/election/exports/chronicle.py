"""The evening in hindsight: what the final game no longer shows, found by one replay."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import PerColour
from staff.core.text import Text
from staff.election.cards.base import Law
from staff.election.rules import referee, scoring
from staff.election.rules.entries import Enact, Entry, Lineup, OpenTerm, Ruling
from staff.election.rules.holdings import inexact_players
from staff.election.rules.scoring import Standings, standings
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.narration import describe

# Each look at the leaders scores every player, so a very long game is looked at only every few terms.
_MOST_LOOKS = 50


class Ending(Struct, frozen=True):
    term: int
    how: Literal["replaced", "repealed", "ruling", "lapsed"]
    step: Step | None = None
    ruling: Ruling | None = None


class Spell(Struct, frozen=True):
    """A law's time in force. Reinstating it starts another."""

    law: Law
    since: int
    reinstated: bool = False
    ending: Ending | None = None


class Chronicle(Struct, frozen=True):
    game: Game
    table: Standings
    # At the start, then after each term and the rulings that followed it. The last are the game's prices.
    prices: Sequence[PerColour]
    laws: Sequence[Spell]
    # Who was first, by term, where every score was exact.
    leaders: dict[int, Lineup]

    def terms_in_force(self, spell: Spell) -> int:
        """How many terms after its own the law lived to see."""
        last = min(spell.ending.term, self.terms_played) if spell.ending else self.terms_played
        return max(0, last - spell.since)

    @property
    def terms_played(self) -> int:
        return self.game.term_number - bool(self.game.open_term)


def chronicle(final: Game, entries: Sequence[Entry]) -> Chronicle:
    """`entries` are those in force, the set-up first."""
    game, book = referee.start(final.setup), _StatuteBook()
    prices, leaders = [game.prices], {}
    stride = math.ceil(final.term_number / _MOST_LOOKS) or 1
    for entry in entries[1:]:
        if isinstance(entry, OpenTerm) and game.terms and game.term_number % stride == 0:
            leaders[game.term_number] = _leaders(game)
        laws, game = game.laws, referee.apply(game, entry)
        prices[game.term_number :] = [game.prices]
        if isinstance(entry, Enact):
            book.enact(game.terms[-1])
        if game.laws is not laws or isinstance(entry, Enact):
            book.settle(game, entry)
    table = standings(final)
    if not final.open_term:
        leaders[final.term_number] = _leaders(final)
    elif prices[-1] == prices[-2]:
        prices.pop()
    return Chronicle(final, table, prices, book.spells, {term: who for term, who in leaders.items() if term and who})


def _leaders(game: Game) -> Lineup:
    return () if inexact_players(game) else scoring.leaders(game)


class _StatuteBook:
    def __init__(self) -> None:
        self.spells: list[Spell] = []
        # Where in `spells` each law in force is, by its term and serial.
        self._places: dict[tuple[int, int], int] = {}

    def enact(self, term: Term) -> None:
        for step in term.steps:
            for law in step.abolished:
                by_winner = Ending(term.number, "replaced" if step.made else "repealed", step)
                self._end((law.term, law.serial), Ending(term.number, "lapsed") if step.player is None else by_winner)
            if step.made:
                self._begin(Spell(step.made, term.number))

    def settle(self, game: Game, entry: Entry) -> None:
        """Catch up with whatever changed the laws outside an enactment's steps."""
        term, in_force = game.term_number, {(law.term, law.serial): law for law in game.laws}
        ending = Ending(term, "ruling", ruling=entry) if isinstance(entry, Ruling) else Ending(term, "lapsed")
        for key in self._places.keys() - in_force.keys():
            self._end(key, ending)
        for key, law in in_force.items():
            if key not in self._places:
                self._begin(Spell(law, term, reinstated=True))

    def _begin(self, spell: Spell) -> None:
        self._places[spell.law.term, spell.law.serial] = len(self.spells)
        self.spells.append(spell)

    def _end(self, key: tuple[int, int], ending: Ending) -> None:
        place = self._places.pop(key)
        self.spells[place] = replace(self.spells[place], ending=ending)


class Candidacy(Struct, frozen=True):
    player: int
    pledges: tuple[str, ...]
    votes: int | None
    place: int | None
    elected: bool


def candidacies(term: Term) -> list[Candidacy]:
    """Best first. Losers with equal counts share a place, and nobody has one until the winners are known."""
    votes, winners = term.votes or {}, term.winners
    places = {player: place for place, player in enumerate(winners, start=1)}
    losers = sorted((each for each in term.candidates if each not in places), key=lambda each: -votes.get(each, 0))
    counts = [votes.get(player, 0) for player in losers]
    if winners and votes:
        places |= {player: len(winners) + 1 + counts.index(votes.get(player, 0)) for player in losers}
    return [
        Candidacy(player, term.pledges.get(player, ()), votes.get(player), places.get(player), player in winners)
        for player in (*winners, *losers)
    ]


def ending_text(game: Game, ending: Ending) -> Text:
    if ending.ruling:
        return describe(ending.ruling, game)
    if (step := ending.step) and step.player is not None:
        return Text(f"export.{ending.how}", player=game.player(step.player), card=step.card.titled)
    return Text("export.lapsed")
