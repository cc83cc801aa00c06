"""`staff demo`: bots play a whole game through the real rules and journal."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Number, optional_integer, seed_from
from staff.cli.programs import NoBrowser, on_the_board, port_number
from staff.cli.session import Session
from staff.desk.desk import Desk
from staff.desk.export import story_path
from staff.desk.launcher import check_port_free
from staff.desk.reports import export_results, results_path
from staff.desk.stage import control, read_show
from staff.disk import unused_name
from staff.election import entries as e
from staff.election.bots import Bots
from staff.election.setup import new_game, unnamed_players
from staff.locale import say
from staff.text import Text
from staff.typed import integer
from staff.views import controls
from staff.views.narration import prices_text
from staff.views.show import Shot
from staff.views.tables import standings_lines

_PLAYERS = 20
_SPEECH_SECONDS = 5
_SECONDS = {
    "lobby": 6,
    "call": 3,
    "speeches": 3,
    "ballots": 2,
    "count": 5,
    "enactment": 2.5,
    "standings": 6,
    "sweep": 9,
}
_OTHER_SECONDS = 5


def demo(
    session: Session,
    players: Number = None,
    seed: Number = None,
    serve: Annotated[bool, typer.Option("--serve")] = False,
    pace: Number = None,
    port: Number = None,
    no_browser: NoBrowser = False,
) -> None:
    speed, wanted_port = max(1, optional_integer(pace) or 1), port_number(port)
    names = say(Text("demo.names"), session.language).split("/")
    entrants = unnamed_players(_PLAYERS if players is None else integer(players), session.language)
    entrants[: len(names)] = [e.Entrant(entrant.number, name) for entrant, name in zip(entrants, names, strict=False)]
    setup = new_game(
        entrants,
        seed=seed_from(seed),
        house=e.HouseRules(speech_seconds=_SPEECH_SECONDS),
        language=session.language,
        chip_mode="dealt",
    )
    if serve and wanted_port:
        check_port_free(wanted_port)
    desk = Desk(unused_name(Path("demo.staff")))
    game = desk.create(setup)
    session.show([Text("demo.starts", players=len(entrants), terms=game.term_total, path=desk.path, seed=setup.seed)])
    if not serve:
        _play(session, desk, lambda _: None)
        return

    with on_the_board(session, desk.path, wanted_port, not no_browser):
        director = _Director(desk, speed)
        _play(session, desk, director.before)
        director.reveal()


def _play(session: Session, desk: Desk, before_entry: Callable[[e.Entry], None]) -> None:
    game = desk.read()
    bots = Bots(game, game.setup.seed)
    while entry := bots.next_entry(game):
        before_entry(entry)
        game = desk.enter(lambda _: [entry]).game
        if isinstance(entry, e.Enact):
            winners = game.people(game.terms[-1].winners)
            session.show([Text("demo.term", term=entry.term, winners=winners, prices=prices_text(game.prices))])
    session.show(["", *standings_lines(game), ""])
    for path in (results_path(desk.path), story_path(desk.path)):
        session.show(export_results(desk, path, session.language))
    session.show([Text("demo.look_around", path=desk.path)])


class _Director:
    """Works the board's controls as an MC would, holding each picture before the entry that ends it."""

    def __init__(self, desk: Desk, speed: int) -> None:
        self.desk, self.speed = desk, speed

    def before(self, entry: e.Entry) -> None:
        show = read_show(self.desk)
        term = show.game.open_term
        if isinstance(entry, e.OpenTerm | e.Finish):
            self._hold(show.running_order()[1:] if show.game.terms else [Shot("lobby")])
        elif term and isinstance(entry, e.Pledge | e.Count):
            speakers = [Shot("speeches", player) for player in term.pledges]
            self._hold(speakers[-1:] or [Shot("call")])
            self._hold([Shot("ballots")] if isinstance(entry, e.Count) else [])
        elif isinstance(entry, e.Janken | e.Enact):
            self._hold(show.running_order())

    def reveal(self) -> None:
        self._hold(read_show(self.desk).running_order())

    def _hold(self, shots: Sequence[Shot]) -> None:
        for shot in shots:
            control(self.desk, partial(controls.cued, shot=shot, now=time.time()))
            time.sleep(_SECONDS.get(shot.scene, _OTHER_SECONDS) / self.speed)
