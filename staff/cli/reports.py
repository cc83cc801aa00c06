"""Commands that only look."""

from staff.cli.options import Json, Number, optional_integer
from staff.cli.session import Session
from staff.desk.log import log_data, log_table
from staff.desk.reports import reports_of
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
    desk = session.open()
    game, reports = desk.read(), reports_of(desk)
    if json:
        session.show_json(reports.status_data(game))
    else:
        session.show(reports.status_lines(game))
        session.show_next(game)


def standings(session: Session, json: Json = False) -> None:
    desk = session.open()
    game, reports = desk.read(), reports_of(desk)
    if json:
        session.show_json(reports.standings_data(game))
    else:
        session.show(reports.standings_lines(game))


def log(session: Session, last: Number = None, json: Json = False) -> None:
    desk = session.open()
    describe = desk.describer(desk.read())
    history, count = desk.history, optional_integer(last)
    records = history.records if count is None else history.records[-max(1, count) :]
    if json:
        session.show_json(log_data(history, records, describe, session.language))
    else:
        session.show([log_table(history, records, describe)])


def packing(session: Session) -> None:
    session.show(tables.packing_lines(session.desk.read()))
