"""The work of the commands that every side game has: `new`, `run`, `rule`, `demo`, `print`, and its set-up file."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from staff.cli.options import one_of, optional_integer
from staff.cli.session import Session
from staff.desk.base import GameDesk
from staff.desk.kinds import desk_for
from staff.disk import staged, unused_name
from staff.locale import say
from staff.locale.layout import Table
from staff.side.views import standings_table
from staff.text import Refusal, Text
from staff.typed import tidy

if TYPE_CHECKING:
    from staff.kit.drawing import Drawing
    from staff.kit.paper import Paper, Stationery

Names = Annotated[list[str] | None, typer.Argument(metavar="[NAME...]")]
Overrule = Annotated[str | None, typer.Option(metavar="REASON")]
Mover = Annotated[str | None, typer.Option("--player", metavar="PLAYER")]
What = Annotated[str, typer.Argument(metavar="WHAT")]
Words = Annotated[list[str] | None, typer.Argument(metavar="WORDS...")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT")]
BackupFolder = Annotated[str | None, typer.Option(metavar="FOLDER")]
NewToml = Annotated[str, typer.Argument(metavar="FILE.toml")]
Folder = Annotated[str, typer.Argument(metavar="FOLDER")]
PaperName = Annotated[str, typer.Option(metavar="a4|letter")]
Serve = Annotated[bool, typer.Option("--serve")]


def open_game(session: Session, game: str) -> GameDesk[Any, Any]:
    if not session.path.exists():
        raise Refusal("side.no_game", path=session.path, game=game)
    return session.open(game)


def create_game(session: Session, game: str, setup: object, backup_to: str | None) -> Any:
    from staff.cli.safety import existing_folder, start_backups  # a move needs none of it

    second_folder = None if backup_to is None else existing_folder(backup_to)
    desk = session.open(game)
    state = desk.create(setup)
    warnings = start_backups(session, second_folder)
    session.show([Text("side.created", path=session.path), desk.latest_sentence(state)])
    session.show(warnings, "warning")
    return state


def run_game(session: Session, game: str, port: str | None, lan: bool, address: str | None) -> None:
    from staff.cli.programs import run_console

    desk = session.open(game)
    if session.path.exists():
        desk.read()
    run_console(session, desk, port, lan, address)


def write_default(default: Path, path: Path) -> None:
    if path.exists():
        raise Refusal("side.file_exists", path=path)
    with staged(path, overwrite=False) as draft:
        draft.write_bytes(default.read_bytes())


def enter_ruling(
    session: Session, desk: GameDesk[Any, Any], ruling: Callable[[Any, str], object], reason: str | None
) -> None:
    """`ruling` takes the game and the reason."""
    if reason is None and session.terminal.can_ask:
        # Nobody should type a reason for a ruling that is then refused.
        game = desk.read()
        desk.rules.check(game, ruling(game, "?"))
        reason = session.ask(Text("ruling.why"))
    session.report(desk.enter(lambda game: [ruling(game, tidy(reason or ""))]))


class Demo(NamedTuple):
    """Bots play a whole game through the real rules and journal, in a file of its own."""

    game: str
    setup: Any
    rounds: int
    next_entry: Callable[[Any], object]
    # Given an entry and its receipt: what to print, and for how many seconds the board shows it.
    commentary: Callable[[Any, Any], tuple[Iterable[object], float]]
    verdict: Callable[[Any], Text]

    def play(self, session: Session, serve: bool, pace: str | None, port: str | None, no_browser: bool) -> None:
        from staff.cli.programs import on_the_board, port_number
        from staff.desk.launcher import check_port_free

        speed, wanted_port = max(1, optional_integer(pace) or 1), port_number(port)
        if serve and wanted_port:
            check_port_free(wanted_port)
        desk, setup = desk_for(unused_name(Path(f"{self.game}-demo.staff")), self.game), self.setup
        desk.create(setup)
        players = len(setup.seats)
        session.show([Text("side.demo_starts", players=players, rounds=self.rounds, path=desk.path, seed=setup.seed)])
        if not serve:
            self._to_the_end(session, desk, 0)
            return
        with on_the_board(session, desk.path, wanted_port, not no_browser):
            self._to_the_end(session, desk, 1 / speed)

    def _to_the_end(self, session: Session, desk: GameDesk[Any, Any], slowness: float) -> None:
        from staff.desk.reports import export_results, results_path

        game = desk.read()
        while entry := self.next_entry(game):
            receipt = desk.enter(lambda _: [entry])
            game, (lines, seconds) = receipt.game, self.commentary(entry, receipt)
            session.show(lines)
            time.sleep(seconds * slowness)
        session.show([standings_table(game), self.verdict(game), ""])
        session.show(export_results(desk, results_path(desk.path), session.language))
        session.show([Text("side.look_around", path=desk.path, game=self.game)])


def paper_named(typed: str) -> "Paper":
    from staff.kit.paper import PAPERS

    return PAPERS[one_of("--paper", typed, list(PAPERS))]


def print_parts(
    session: Session,
    game: str,
    folder: str,
    order: "Stationery",
    parts: Mapping[str, Callable[[Any], list["Drawing"]]],
    names: Sequence[str],
) -> None:
    """A file for each part, with its title from the catalogue `GAME_kit`. `names` are the set-up file's own words."""
    # Help and completion import this module too, and need no fonts.
    from staff.kit.drawing import Document
    from staff.kit.folder import prepare, save
    from staff.kit.fonts import STAND_IN, lacks_glyphs
    from staff.kit.pdf import rendered
    from staff.kit.sheets import add_footers

    place, files, printed = Path(folder), [f"{game}-{part}.pdf" for part in parts], []
    prepare(place, files)
    for part, draw in parts.items():
        title, pages = Text(f"{game}_kit.part_{part}"), draw(order)
        add_footers(order, pages, title)
        printed.append(Document(say(title, order.language), pages))
    save(place, dict(zip(files, rendered(printed), strict=True)))
    rows = [[name, Text("kit.pages", pages=len(d.pages)), d.title] for name, d in zip(files, printed, strict=True)]
    session.show([Text("kit.wrote", folder=place, paper=order.paper.name), Table("<><", (), rows)])
    if unprintable := [name for name in names if lacks_glyphs(name)]:
        session.show([Text("side.stand_in", names=unprintable, mark=STAND_IN)], "warning")
