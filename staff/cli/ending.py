"""The commands for the end of the evening."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Accept, Player
from staff.cli.session import Session
from staff.desk.reports import export_results, reports_of
from staff.election.entries import EndEarly, Entry, Finish
from staff.election.holdings import inexact_players
from staff.election.lookup import find_player
from staff.election.state import Game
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
    desk = session.open()
    game = desk.read()
    if file == "-":
        sys.stdout.buffer.write(reports_of(desk).formats[".csv"](game, desk.history, session.language).content)
        sys.stdout.flush()
    else:
        session.show(export_results(desk, Path(file), session.language))
