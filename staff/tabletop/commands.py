"""The work of the commands that every table game has: `new`, `run`, `demo`, `print`, and its set-up file."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

import typer

from staff.cli.demos import DemoFlags, demo_game
from staff.cli.options import ServerFlags, one_of
from staff.cli.safety import existing_folder, start_backups
from staff.cli.session import AnySession, Session
from staff.core.disk import drafted
from staff.core.text import Refusal, Text
from staff.journal.game_file import GameFile
from staff.journal.saving import export_results, files_of_no_game, results_path
from staff.locale import say
from staff.locale.layout import Table
from staff.tabletop.views import standings_table

if TYPE_CHECKING:
    from staff.formats.pdf.drawing import Drawing
    from staff.formats.pdf.paper import Paper, Stationery

S = TypeVar("S")
E = TypeVar("E")
F = TypeVar("F", bound=GameFile[Any, Any])

Names = Annotated[list[str] | None, typer.Argument(metavar="[NAME...]")]
Overrule = Annotated[str | None, typer.Option(metavar="REASON")]
Mover = Annotated[str | None, typer.Option("--player", metavar="PLAYER")]
What = Annotated[str, typer.Argument(metavar="WHAT")]
Words = Annotated[list[str] | None, typer.Argument(metavar="WORDS...")]
NewToml = Annotated[str, typer.Argument(metavar="FILE.toml")]


def existing(session: Session[F]) -> F:
    """The game's file. Without one, the refusal names this game's way to start."""
    if not session.path.exists():
        raise Refusal("side.no_game", path=session.path, game=session.game_file.rules.name)
    return session.game_file


def create_game(session: Session[GameFile[S, E]], setup: E, backup_to: str | None, seed: int | None = None) -> S:
    second_folder = None if backup_to is None else existing_folder(backup_to)
    game = session.game_file.create(setup)
    warnings = start_backups(session, second_folder)
    sentence = session.game_file.latest_sentence(game)
    sentence = sentence if seed is None else Text("entry.with_seed", what=sentence, seed=seed)
    session.show([Text("side.created", path=session.path), sentence])
    session.show(warnings, "warning")
    return game


def run_game(session: AnySession, flags: ServerFlags) -> None:
    from staff.cli.running import run_console  # a move needs none of it

    if session.path.exists():
        session.game_file.read()
    run_console(session, flags)


def write_default(default: Path, path: Path) -> None:
    if path.exists():
        raise Refusal("side.file_exists", path=path)
    with drafted(path, overwrite=False) as draft:
        draft.write_bytes(default.read_bytes())


class Demo(NamedTuple):
    """Bots play a whole game through the real rules and journal, in a file of its own."""

    game: str
    setup: Any
    rounds: int
    next_entry: Callable[[Any], object]
    # Given an entry and its receipt: what to print, and for how many seconds the board shows it.
    commentary: Callable[[Any, Any], tuple[Iterable[object], float]]
    verdict: Callable[[Any], Text]

    def run(self, session: AnySession, flags: DemoFlags) -> None:
        def opening(path: Path) -> Text:
            players, seed = len(self.setup.seats), self.setup.seed
            return Text("side.demo_starts", players=players, rounds=self.rounds, path=path, seed=seed)

        with demo_game(session, flags, f"{self.game}-demo.staff", self.setup, opening) as (game_file, slowness):
            self._to_the_end(session, game_file, slowness)

    def _to_the_end(self, session: AnySession, game_file: GameFile[Any, Any], slowness: float) -> None:
        game = game_file.read()
        while entry := self.next_entry(game):
            receipt = game_file.enter(lambda _: [entry])
            game, (lines, seconds) = receipt.game, self.commentary(entry, receipt)
            session.show(lines)
            time.sleep(seconds * slowness)
        session.show([standings_table(game), self.verdict(game), ""])
        session.show(export_results(game_file, results_path(game_file.path), session.language).lines)
        session.show([Text("side.look_around", path=game_file.path, game=self.game)])


def paper_named(typed: str) -> "Paper":
    from staff.formats.pdf.paper import PAPERS

    return PAPERS[one_of("--paper", typed, list(PAPERS))]


def print_parts(
    session: AnySession,
    game: str,
    folder: str,
    order: "Stationery",
    parts: Mapping[str, Callable[[Any], list["Drawing"]]],
    names: Sequence[str],
) -> None:
    """A file for each part, with its title from the catalogue `GAME_kit`. `names` are the set-up file's own words."""
    # Help and completion import this module too, and need no fonts.
    from staff.formats.pdf.drawing import Document
    from staff.formats.pdf.folder import prepare
    from staff.formats.pdf.fonts import STAND_IN, font_advice, lacks_glyphs
    from staff.formats.pdf.rendering import rendered
    from staff.formats.pdf.sheets import add_footers

    place, files, printed = Path(folder), [f"{game}-{part}.pdf" for part in parts], []
    prepare(place, files)
    for part, draw in parts.items():
        title, pages = Text(f"{game}_kit.part_{part}"), draw(order)
        add_footers(order, pages, title)
        printed.append(Document(say(title, order.language), pages))
    kept = files_of_no_game(session.path).save(dict(zip(map(place.joinpath, files), rendered(printed), strict=True)))
    rows = [[name, Text("kit.pages", pages=len(d.pages)), d.title] for name, d in zip(files, printed, strict=True)]
    session.show([Text("kit.wrote", folder=place, paper=order.paper.name), Table("<><", (), rows), *kept])
    if unprintable := [name for name in names if lacks_glyphs(name)]:
        session.show([Text("side.stand_in", names=unprintable, mark=STAND_IN)], "warning")
        session.show(font_advice("".join(unprintable)), "warning")
