"""The released functions whose successors take other arguments. Only the table in `moved` leads here."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from msgspec.structs import force_setattr, replace

from staff.bus import questions as bus_questions
from staff.bus.rules import state as bus_state
from staff.bus.rules import wants as bus_wants
from staff.cli import dispatch as dispatching
from staff.cli import rulings
from staff.cli.demos import DemoFlags
from staff.cli.options import ServerFlags
from staff.cli.session import AnySession
from staff.core.forwarding import named
from staff.core.text import Text
from staff.election import outputs
from staff.games import GAMES
from staff.journal import saving
from staff.journal.game_file import GameFile
from staff.journal.ledger import Rulebook
from staff.journal.outputs import Outputs
from staff.tabletop import commands, console
from staff.tabletop.rules import Seated, Want
from staff.woberg import questions as woberg_questions
from staff.woberg.rules import state as woberg_state
from staff.woberg.rules import wants as woberg_wants

if TYPE_CHECKING:
    from werkzeug.serving import ThreadedWSGIServer

S = TypeVar("S")
E = TypeVar("E")


class Kind(NamedTuple):
    desk: str
    reports: str
    console: str


MAIN_GAME, SIDE_GAMES = GAMES.main.name, list(GAMES.others)
KINDS = {
    game: Kind(f"staff.{game}.game_file:{file}", f"staff.{game}.outputs:OUTPUTS", f"staff.{game}.{model}")
    for game, file, model in (
        ("election", "ElectionFile", "console.model:Console"),
        ("woberg", "WobergFile", "console.model:WobergConsole"),
        ("bus", "BusFile", "console.model:BusConsole"),
    )
}


def part(game: str, name: str) -> Any:
    return named(getattr(KINDS[game], name))


def game_in(path: Path) -> str:
    return GAMES.kind_in(path).name


def desk_for(path: Path, game: str | None = None) -> GameFile[Any, Any]:
    game_file: GameFile[Any, Any] = GAMES.named(game or game_in(path)).file(path)
    return game_file


def rules_for(path: Path) -> Rulebook[Any, Any]:
    return GAMES.rules_at(path)


class Reports(Outputs[S, E], frozen=True, kw_only=True):
    """A released program gave neither of these two, so `__post_init__` reads them out of its standings."""

    is_final: Callable[[S], bool] = bool
    head_count: Callable[[S], int] = bool

    def __post_init__(self) -> None:
        standings: Callable[[S], Any] = self.standings_data
        force_setattr(self, "is_final", lambda game: standings(game)["final"])
        force_setattr(self, "head_count", lambda game: len(standings(game)["standings"]))


def reports_of(desk: GameFile[Any, Any]) -> Outputs[Any, Any]:
    return desk.outputs()


def results_path(game_file: Path) -> Path:
    return saving.results_path(game_file)


def story_path(game_file: Path) -> Path:
    return outputs.story_path(game_file)


def listen(game: Path, port: int, shared_address: str | None) -> "ThreadedWSGIServer":
    from staff_server.listener import listen_with

    kind = GAMES.kind_in(game)
    server: ThreadedWSGIServer = listen_with(kind.feed(kind.file(game)), port, shared_address)
    return server


def dispatch(session: AnySession, arguments: Sequence[str]) -> int:
    return dispatching.dispatch(replace(session, games=GAMES), arguments)


def _for(session: AnySession, game: str) -> AnySession:
    return replace(session, game_file=desk_for(session.path, game), games=GAMES)


def open_game(session: AnySession, game: str) -> GameFile[Any, Any]:
    return commands.existing(_for(session, game))


def create_game(session: AnySession, game: str, setup: object, backup_to: str | None) -> Any:
    return commands.create_game(_for(session, game), setup, backup_to)


def run_game(session: AnySession, game: str, port: str | None, lan: bool, address: str | None) -> None:
    commands.run_game(_for(session, game), ServerFlags(port, lan, address))


def enter_ruling(
    session: AnySession, desk: GameFile[Any, Any], ruling: Callable[[Any, str], object], reason: str | None
) -> None:
    rulings.enter_ruling(replace(session, game_file=desk), reason, ruling)


def bus_question(game: bus_state.Game) -> object:
    return next((each.text for each in bus_questions.open_questions(game)), bus_wants.now(game))


def woberg_question(game: woberg_state.Game, step: woberg_wants.Step) -> object:
    if step in ("use", "over"):
        return woberg_wants.now(game)
    return woberg_questions.question_for(game, Want(step, woberg_wants.wanted(game).players[:1] or (0,))).text


class Demo(commands.Demo):
    def play(self, session: AnySession, serve: bool, pace: str | None, port: str | None, no_browser: bool) -> None:
        self.run(_for(session, self.game), DemoFlags(serve, pace, port, no_browser))


class ResultsPrompt(console.ResultsPrompt):
    def __init__(self, game: Seated, verdict: Text, path: Path) -> None:
        super().__init__(game, verdict, desk_for(path))
