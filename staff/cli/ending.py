"""The commands for the end of the evening."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Accept, Player
from staff.cli.session import Session
from staff.desk.export import export_results
from staff.election.entries import EndEarly, Entry, Finish
from staff.election.holdings import inexact_players
from staff.election.lookup import find_player
from staff.election.state import Game
from staff.files.results import results_csv
from staff.text import Refusal
from staff.views.explanation import explanation


def end(session: Session, abandon: Annotated[bool, typer.Option("--abandon")] = False) -> None:
    def make(game: Game) -> list[Entry]:
        if game.open_term and not abandon:
            raise Refusal("turn.abandon_term", term=game.term_number)
        return [EndEarly()]

    session.enter(make)


def finish(session: Session, accept: Accept = False) -> None:
    session.enter(lambda game: [Finish(accepted=accept and bool(inexact_players(game)))])


def explain(session: Session, player: Player) -> None:
    game = session.desk.read()
    session.show(explanation(game, find_player(game, player)))


def export(session: Session, file: Annotated[str, typer.Argument(metavar="FILE")]) -> None:
    game = session.desk.read()
    if file == "-":
        sys.stdout.buffer.write(results_csv(game))
        sys.stdout.flush()
    else:
        session.show(export_results(game, session.desk.history, Path(file), session.language))
