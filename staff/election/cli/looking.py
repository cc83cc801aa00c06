"""Commands that only look."""

from staff.cli.command import command
from staff.cli.options import Json
from staff.election.cli.session import ElectionSession
from staff.election.views import data, tables


@command("players", part="before")
def players(session: ElectionSession, json: Json = False) -> None:
    game = session.game_file.read()
    if json:
        session.show_json(data.players_data(game))
    else:
        session.show([tables.players_table(game)])


@command("schedule", part="before")
def schedule(session: ElectionSession, json: Json = False) -> None:
    game = session.game_file.read()
    if json:
        session.show_json(data.schedule_data(game))
    else:
        session.show([tables.schedule_table(game)])


@command("packing", part="before")
def packing(session: ElectionSession) -> None:
    session.show(tables.packing_lines(session.game_file.read()))
