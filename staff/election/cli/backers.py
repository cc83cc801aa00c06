"""`staff backers`: who voted for a winner, where a card needs them and the vote was by hands."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Flags
from staff.core.text import Misuse
from staff.election.cli.session import ElectionSession
from staff.election.rules import guards
from staff.election.rules.entries import Lineup, NameBackers
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.views.lookup import find_backers


class Backers(Flags, frozen=True):
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER]...")] = None
    none: Annotated[bool, typer.Option("--none")] = False
    all_but: Annotated[bool, typer.Option("--all-but")] = False

    def among(self, game: Game, term: Term) -> Lineup:
        if bool(self.players) == self.none:
            raise Misuse("party.name_backers")
        return find_backers(game, term, self.players or (), self.all_but)


@command("backers", "3 7 12", part="term")
def backers(session: ElectionSession, who: Backers) -> None:
    session.enter(lambda game: [NameBackers(game.term_number, who.among(game, guards.elected_term(game)))])
