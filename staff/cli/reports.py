"""Commands that only look."""

from staff.cli.options import Json, Number, optional_integer
from staff.cli.session import Session
from staff.desk.log import log_data, log_table
from staff.election import scoring
from staff.views import data, tables


def players(session: Session, json: Json = False) -> None:
    game = session.desk.read()
    if json:
        session.show_json(data.players_data(game))
    else:
        session.show([tables.players_table(game)])


def schedule(session: Session, json: Json = False) -> None:
    game = session.desk.read()
    if json:
        session.show_json(data.schedule_data(game))
    else:
        session.show([tables.schedule_table(game)])


def status(session: Session, json: Json = False) -> None:
    game = session.desk.read()
    if json:
        session.show_json(data.status_data(game))
    else:
        session.show(tables.status_lines(game))
        session.show_next(game)


def standings(session: Session, json: Json = False) -> None:
    game = session.desk.read()
    if json:
        session.show_json(data.standings_data(game, scoring.standings(game)))
    else:
        session.show(tables.standings_lines(game))


def log(session: Session, last: Number = None, json: Json = False) -> None:
    game = session.desk.read()
    history, count = session.desk.history, optional_integer(last)
    records = history.records if count is None else history.records[-max(1, count) :]
    if json:
        session.show_json(log_data(history, records, game, session.language))
    else:
        session.show([log_table(history, records, game)])


def packing(session: Session) -> None:
    session.show(tables.packing_lines(session.desk.read()))
