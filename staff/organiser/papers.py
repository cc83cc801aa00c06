"""A game's PDFs, by `staff print`. The page asks for them one at a time, so the first can be printed at once."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from staff.cli.kind import Games
from staff.core.text import Text
from staff.election.cli.printing import print as print_kit
from staff.election.game_file import ElectionFile
from staff.election.printing import parts
from staff.election.printing.order import Order
from staff.election.printing.record import printed_as
from staff.election.rules import guards
from staff.election.setup.ways import handed_down
from staff.formats.pdf.paper import PAPERS
from staff.journal.game_file import GameFile
from staff.locale.layout import Table
from staff.organiser.folder import papers_folder
from staff.organiser.listening import NOBODY, Listening
from staff.organiser.table_games import TABLE_GAMES
from staff.organiser.wording import Words


class PrintForm(Struct, frozen=True):
    part: str
    paper: Literal["a4", "letter"] = "a4"
    one_sided: bool = False


class Part(Struct, frozen=True):
    part: str
    title: str


class Paper(Struct, frozen=True):
    file: str
    pages: str
    title: str


class Printed(Struct, frozen=True):
    papers: list[Paper]
    notes: list[str]
    warnings: list[str]


def parts_of(game_file: GameFile[Any, Any], words: Words) -> list[Part]:
    """In the order in which they are printed. A table game's come all at once."""
    if not isinstance(game_file, ElectionFile):
        return [Part("all", words(game_file.title))]
    game = game_file.read()
    guards.on_paper(game)
    order = Order(words.language, PAPERS["a4"], game, {}, "compact" if _is_on_sheets(game_file) else "full")
    return [Part(part, words.about(game_file)(Text(f"kit.part_{part}"))) for part in parts.parts_of(order)]


def print_part(game_file: GameFile[Any, Any], form: PrintForm, games: Games, words: Words) -> Printed:
    """The paper is in the game's language, whatever the page's."""
    session, folder = Listening(game_file, NOBODY, None, games), str(papers_folder(game_file.path))
    game_file.read()
    words = words.about(game_file)
    if isinstance(game_file, ElectionFile):
        compact = _is_on_sheets(game_file)
        flags = {"paper": form.paper, "only": [form.part], "compact": compact, "one_sided": compact and form.one_sided}
        print_kit.function(session, folder, **flags)
    else:
        TABLE_GAMES[game_file.rules.name].print(session, folder=folder, paper=form.paper)
    rows = [row for line in session.lines if isinstance(line, Table) for row in line.rows]
    papers = [Paper(*map(words, row)) for row in rows]
    notes = (line for line in session.lines if not isinstance(line, Table))
    return Printed(papers, words.lines(notes), words.lines(session.warnings))


def pdf_paths(game: Path) -> list[Path]:
    return list(papers_folder(game).glob("*.pdf"))


def _is_on_sheets(game_file: ElectionFile) -> bool:
    return handed_down("", game_file.read(), printed_as(game_file.path)).way.sheets
