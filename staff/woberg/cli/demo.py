"""`staff woberg demo`: bots play a whole game through the real rules and journal."""

import time
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Number, optional_integer, seed_from
from staff.cli.programs import NoBrowser, on_the_board, port_number
from staff.cli.session import Session
from staff.desk.launcher import check_port_free
from staff.desk.reports import export_results, results_path
from staff.disk import unused_name
from staff.locale import say
from staff.text import Text
from staff.woberg.bots import Bots
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.desk import WobergDesk
from staff.woberg.rules import entries as e
from staff.woberg.rules.wants import now
from staff.woberg.views.lookup import head_count, new_seats
from staff.woberg.views.tables import standings_lines

_PLAYERS = 4
# How long the board shows what each kind of entry has done.
_SECONDS: dict[type[e.Entry], float] = {e.Draw: 5, e.OpenRound: 3, e.Place: 2, e.Special: 2, e.Score: 12}
_OTHER_SECONDS = 1


def woberg_demo(
    session: Session,
    players: Number = None,
    seed: Number = None,
    board: BoardFile = None,
    serve: Annotated[bool, typer.Option("--serve")] = False,
    pace: Number = None,
    port: Number = None,
    no_browser: NoBrowser = False,
) -> None:
    speed, wanted_port = max(1, optional_integer(pace) or 1), port_number(port)
    size = _PLAYERS if players is None else head_count(players)
    seats = new_seats(say(Text("demo.names"), session.language).split("/")[:size], session.language)
    setup = e.Setup(session.language, seed_from(seed), seats, named_board(board, size))
    if serve and wanted_port:
        check_port_free(wanted_port)
    desk = WobergDesk(unused_name(Path("woberg-demo.staff")))
    desk.create(setup)
    session.show([Text("woberg.demo_starts", players=size, rounds=setup.board.rounds, path=desk.path, seed=setup.seed)])
    if not serve:
        _play(session, desk, 0)
        return
    with on_the_board(session, desk.path, wanted_port, not no_browser):
        _play(session, desk, 1 / speed)


def _play(session: Session, desk: WobergDesk, slowness: float) -> None:
    game = desk.read()
    bots = Bots(game.setup.seed)
    while entry := bots.next_entry(game):
        receipt = desk.enter(lambda _: [entry])
        game = receipt.game
        if isinstance(entry, e.Draw | e.OpenRound | e.Score):
            session.show([*receipt.lines, *([""] if isinstance(entry, e.Score) else [])])
        time.sleep(_SECONDS.get(type(entry), _OTHER_SECONDS) * slowness)
    session.show([*standings_lines(game), now(game), ""])
    session.show(export_results(desk, results_path(desk.path), session.language))
    session.show([Text("woberg.look_around", path=desk.path)])
