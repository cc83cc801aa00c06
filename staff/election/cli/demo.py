"""`staff demo`: bots play a whole game through the real rules and journal."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from staff.cli.command import command
from staff.cli.demos import DemoFlags, demo_game
from staff.cli.options import Number, seed_from
from staff.core.parsing import integer
from staff.core.text import Text
from staff.election.board import controls
from staff.election.board.settings import control, read_show
from staff.election.board.show import Shot
from staff.election.bots.players import Bots
from staff.election.cli.session import ElectionSession
from staff.election.exports.outputs import story_path
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.setup.new_game import new_game, unnamed_players
from staff.election.views.narration import prices_text
from staff.election.views.tables import standings_lines
from staff.journal.saving import export_results, results_path
from staff.locale import say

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


@command("demo", "--serve", part="start", keeps_running=True)
def demo(session: ElectionSession, flags: DemoFlags, players: Number = None, seed: Number = None) -> None:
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

    def opening(path: Path) -> Text:
        return Text("demo.starts", players=len(entrants), terms=len(setup.schedule), path=path, seed=setup.seed)

    with demo_game(session, flags, "demo.staff", setup, opening) as (game_file, slowness):
        director = _Director(game_file, slowness)
        _play(session, game_file, director.before if flags.serve else lambda _: None)
        if flags.serve:
            director.reveal()


def _play(session: ElectionSession, game_file: ElectionFile, before_entry: Callable[[e.Entry], None]) -> None:
    game = game_file.read()
    bots = Bots(game, game.setup.seed)
    while entry := bots.next_entry(game):
        before_entry(entry)
        game = game_file.enter(lambda _: [entry]).game
        if isinstance(entry, e.Enact):
            winners = game.people(game.terms[-1].winners)
            session.show([Text("demo.term", term=entry.term, winners=winners, prices=prices_text(game.prices))])
    session.show(["", *standings_lines(game), ""])
    for path in (results_path(game_file.path), story_path(game_file.path)):
        session.show(export_results(game_file, path, session.language).lines)
    session.show([Text("demo.look_around", path=game_file.path)])


class _Director:
    """Works the board's controls as an MC would, holding each picture before the entry that ends it."""

    def __init__(self, game_file: ElectionFile, slowness: float) -> None:
        self.game_file, self.slowness = game_file, slowness

    def before(self, entry: e.Entry) -> None:
        show = read_show(self.game_file)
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
        self._hold(read_show(self.game_file).running_order())

    def _hold(self, shots: Sequence[Shot]) -> None:
        for shot in shots:
            control(self.game_file, partial(controls.cued, shot=shot, now=time.time()))
            time.sleep(_SECONDS.get(shot.scene, _OTHER_SECONDS) * self.slowness)
