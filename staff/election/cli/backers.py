"""`staff backers`: who voted for a winner, where a card needs them and the vote was by hands."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Flags
from staff.core.text import Misuse, Refusal
from staff.election.cli.session import ElectionSession
from staff.election.rules import enactment, guards
from staff.election.rules.campaign import unpledged
from staff.election.rules.entries import Lineup, NameBackers
from staff.election.rules.payouts import needed_backers
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.views.lookup import find_backers, find_player


class Backers(Flags, frozen=True):
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER]...")] = None
    none: Annotated[bool, typer.Option("--none")] = False
    all_but: Annotated[bool, typer.Option("--all-but")] = False
    of: Annotated[str | None, typer.Option("--of", metavar="PLAYER")] = None

    def winner(self, game: Game, term: Term) -> int | None:
        """Whose own they are, which need not be said if the term's cards leave no doubt."""
        if self.of is not None:
            return find_player(game, self.of)
        is_ready = term.winners and not unpledged(term, term.winners)
        needed = needed_backers(game, term.steps or (enactment.plan(game)[1].steps if is_ready else ()))
        own = [each for each in needed if each is not None]
        if own[1:] and None not in needed:
            raise Refusal("reckoning.whose_backers", winners=game.people(own), number=own[0])
        return own[0] if needed == own[:1] != [] else None

    def among(self, game: Game, term: Term) -> Lineup:
        if bool(self.players) == self.none:
            raise Misuse("party.name_backers")
        return find_backers(game, term, self.players or (), self.all_but)


@command("backers", "3 7 12", part="term")
def backers(session: ElectionSession, who: Backers) -> None:
    def named(game: Game) -> list[NameBackers]:
        term = guards.elected_term(game)
        return [NameBackers(term.number, who.among(game, term), who.winner(game, term))]

    session.enter(named)
