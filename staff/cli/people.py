"""Commands about who is here: the door, arrivals and departures, and changes to the schedule."""

from typing import Annotated

import typer

from staff.cli.new import roster_from, roster_report
from staff.cli.options import Afresh, Named, Number, Player, Players, optional_integer
from staff.cli.session import Session
from staff.election import mishaps
from staff.election.entries import Entry, Presence, Rename
from staff.election.lookup import find_player, find_players
from staff.election.state import Game
from staff.text import Text
from staff.typed import loose, tidy

Name = Annotated[list[str], typer.Argument(metavar="NAME...")]


def names(
    session: Session,
    roster: Annotated[str, typer.Argument(metavar="FILE")],
    column: Named = None,
    number_column: Named = None,
    first_row: Number = None,
    sheet: Named = None,
    separator: Named = None,
    encoding: Named = None,
) -> None:
    read = roster_from(roster, column, number_column, first_row, sheet, separator, encoding)
    receipt = session.desk.enter(lambda game: mishaps.load_names(game, read.entrants, bool(read.number_column)))
    session.show(roster_report(roster, read))
    if spare := len(receipt.game.players) - len(read.entrants):
        session.show([Text("setup.spare_numbers", count=spare)])
    session.report(receipt)


def checkin(session: Session, players: Players) -> None:
    session.enter(lambda game: mishaps.check_in(game, find_players(game, players)))


def no_shows(session: Session, afresh: Afresh = False) -> None:
    session.enter(lambda game: mishaps.drop_no_shows(game, afresh))


def join(session: Session, name: Name, number: Number = None, reading: Named = None) -> None:
    full_name = tidy(" ".join(name))
    receipt = session.desk.enter(
        lambda game: mishaps.join(game, full_name, tidy(reading or ""), optional_integer(number))
    )
    namesakes = [player.number for player in receipt.game.players.values() if loose(player.name) == loose(full_name)]
    if len(namesakes) > 1:
        session.show([Text("setup.shared_name", name=full_name, numbers=namesakes)], "warning")
    session.report(receipt)


def _set_presence(session: Session, players: list[str], presence: Presence) -> None:
    session.enter(lambda game: mishaps.set_presence(game, find_players(game, players), presence))


def leave(session: Session, players: Players) -> None:
    _set_presence(session, players, "left")


def away(session: Session, players: Players) -> None:
    _set_presence(session, players, "away")


def back(session: Session, players: Players) -> None:
    _set_presence(session, players, "here")


def rename(session: Session, player: Player, name: Name, reading: Named = None) -> None:
    def make(game: Game) -> list[Entry]:
        return [Rename(find_player(game, player), tidy(" ".join(name)), tidy(reading or ""))]

    session.enter(make)


def swap(session: Session, player: Player, other: Player, term: Number = None) -> None:
    session.enter(
        lambda game: mishaps.swap_terms(
            game, find_player(game, player), find_player(game, other), optional_integer(term)
        )
    )


def dropout(session: Session, player: Player, later: Annotated[bool, typer.Option("--later")] = False) -> None:
    session.enter(lambda game: mishaps.drop_out(game, find_player(game, player), later))


def reschedule(session: Session, afresh: Afresh = False) -> None:
    session.enter(mishaps.plan_afresh if afresh else mishaps.even_out)
