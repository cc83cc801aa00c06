"""The league for a terminal, as JSON, and in each format that it can be saved in."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from staff.core.disk import write_refusal
from staff.core.own_files import OwnFiles
from staff.core.text import Language, Refusal, Text
from staff.election.league.page import league_page, size_of
from staff.election.league.reading import read_evenings
from staff.election.league.records import day_of
from staff.election.league.season import Line, Season, season_of
from staff.formats.tables.csv_writing import csv_bytes
from staff.journal.saving import check_target
from staff.journal.store import is_game_file
from staff.locale.layout import Table, columns

COLUMNS = ("rank", "name", "points", "played", "won")
# Beside the export, since the games may be read-only, and the next export made from another folder.
_DIGESTS = ".staff-league.txt"
# A terminal has room for this many evenings.
_LATEST = 8


def league_html(paths: Iterable[Path], language: Language, best: int | None = None) -> str:
    """The page for these files and folders, or a refusal. Nothing is written."""
    evenings, _ = read_evenings(paths)
    if not evenings:
        raise Refusal("league.no_evenings")
    return league_page(season_of(evenings, best), language)


def league_data(season: Season) -> dict[str, object]:
    return {
        "evenings": [
            {"file": str(each.path), "title": each.game.title, "date": each.began.date().isoformat()}
            for each in season.evenings
        ],
        "league": [dict(zip(COLUMNS, _totals(line), strict=True)) for line in season.lines],
    }


def league_lines(season: Season) -> Iterator[object]:
    def cell(line: Line, index: int) -> object:
        if index not in line.results:
            return "-"
        return f"({line.results[index].points})" if index in line.dropped else line.results[index].points

    listed = [[f"#{n}", day_of(each), each.path, each.game.title] for n, each in enumerate(season.evenings, start=1)]
    shown = range(len(season.evenings))[-_LATEST:]
    rows = [[*_totals(line), *(cell(line, index) for index in shown)] for line in season.lines]
    yield from (size_of(season), Table("><<<", [], listed), "")
    yield Table("><>>>" + ">" * len(shown), [*_headings(), *(f"#{index + 1}" for index in shown)], rows)
    if any(index in line.dropped for line in season.lines for index in shown):
        yield Text("league.in_brackets")


def check_export(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS and not is_game_file(path):
        raise Refusal("disk.unknown_format", path=path, suffixes=list(_FORMATS))
    check_target(path)


def export_league(season: Season, path: Path, language: Language) -> list[Text]:
    """What to say of it. `check_export` has passed the path."""
    try:
        content = _FORMATS[path.suffix.lower()](season, language)
    except OSError as error:  # a workbook is put together on the disk
        raise write_refusal(path, error) from None
    told = OwnFiles(path.with_name(_DIGESTS)).save({path: content})
    return [Text("league.written", path=path), *told]


def _totals(line: Line) -> list[object]:
    return [line.rank, line.name, line.points, line.played, line.won]


def _headings() -> list[Text]:
    return [*columns("rank", "name"), *(Text(f"league.{name}") for name in COLUMNS[2:])]


def _grid(season: Season) -> Iterator[list[object]]:
    for line in season.lines:
        points = (line.results[i].points if i in line.results else None for i in range(len(season.evenings)))
        dropped = " ".join(f"#{index + 1}" for index in sorted(line.dropped))
        yield [*_totals(line), *points, *([dropped or None] if season.best else [])]


def _evening_headings(season: Season) -> list[str]:
    return [f"#{n} {each.began:%Y-%m-%d} {each.game.title}".strip() for n, each in enumerate(season.evenings, start=1)]


def _csv(season: Season, language: Language) -> bytes:
    return csv_bytes([[*COLUMNS, *_evening_headings(season), *["not_counted"] * bool(season.best)], *_grid(season)])


def _xlsx(season: Season, language: Language) -> bytes:
    from staff.formats.tables.xlsx_writing import Sheet, workbook_bytes

    headings = [*_headings(), *_evening_headings(season), *[Text("league.key_dropped")] * bool(season.best)]
    table = season.tables[-1]
    results = (
        [
            *(index + 1, f"{evening.began:%Y-%m-%d}", evening.game.title or None),
            *(result.place, table[key].name, result.points),
            Text("export.no" if index in table[key].dropped else "export.yes"),
        ]
        for index, evening in enumerate(season.evenings)
        for key, result in evening.results.items()
    )
    about = [Text(f"league.{name}") for name in ("evening", "date", "evening_title")]
    sheets = [
        *([Sheet(Text("export.frozen_sheet"), columns("note"), [[Text("export.frozen")]])] if season.is_frozen else []),
        Sheet(Text("league.sheet"), headings, _grid(season)),
        Sheet(Text("export.results"), [*about, *_headings()[:3], Text("league.counted")], results),
    ]
    return workbook_bytes(sheets, language, "staff league")


_FORMATS: dict[str, Callable[[Season, Language], bytes]] = {
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".html": lambda season, language: league_page(season, language).encode(),
}
