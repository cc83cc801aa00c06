"""A game's results and the folder's league: to look at, and as files for the browser to save."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypedDict

from staff.cli.kind import Games
from staff.core.text import Language, Refusal, Text
from staff.election.league.near_names import near_names
from staff.election.league.outputs import check_export, export_league, league_lines
from staff.election.league.reading import read_evenings
from staff.election.league.season import Season, season_of
from staff.journal.game_file import GameFile
from staff.locale.layout import Table
from staff.organiser.wording import TableData, Words

# The others are for programs.
_OFFERED = (".csv", ".xlsx", ".html")


class Results(TypedDict):
    # None while the board is keeping it from the room, since this laptop may be on the projector.
    table: TableData | None
    formats: list[str]
    warnings: list[str]


class League(Results):
    evenings: list[dict[str, str]]


def results_of(game_file: GameFile[Any, Any], games: Games, words: Words) -> Results:
    game, outputs = game_file.read(), game_file.outputs()
    is_frozen = games.named(game_file.rules.name).is_frozen(game_file)
    table = next(line for line in outputs.standings_lines(game) if isinstance(line, Table))
    doubts = {"so_far": not outputs.is_final(game), "unsettled": any(outputs.caveats(game)), "frozen": is_frozen}
    return {
        "table": None if is_frozen or not table.rows else words.about(game_file).table(table),
        "formats": [suffix for suffix in _OFFERED if suffix in outputs.formats],
        "warnings": words.lines(Text(f"organiser.{name}") for name, holds in doubts.items() if holds),
    }


def results_file(game_file: GameFile[Any, Any], suffix: str, games: Games, language: Language) -> bytes:
    game, outputs = game_file.read(), game_file.outputs()
    if suffix not in outputs.formats:
        raise Refusal("organiser.not_there", name=suffix)
    is_frozen = games.named(game_file.rules.name).is_frozen(game_file)
    return outputs.formats[suffix](game, game_file.history, language, is_frozen).content


def league_of(paths: Sequence[Path], best: int | None, words: Words) -> League:
    evenings, notes = read_evenings(paths)
    if not evenings:
        return {"table": None, "formats": [], "warnings": words.lines(notes), "evenings": []}
    season = season_of(evenings, best)
    alike = (Text("league.near", rare=rare.name, usual=usual.name) for rare, usual in near_names(season))
    *_, table = (line for line in league_lines(season) if isinstance(line, Table))
    return {
        "table": None if season.is_frozen else words.table(table),
        "formats": list(_OFFERED),
        "warnings": words.lines([*notes, *alike]),
        "evenings": [
            {"name": each.path.name, "title": each.game.title, "at": each.began.isoformat()} for each in evenings
        ],
    }


def league_file(paths: Sequence[Path], best: int | None, suffix: str, language: Language) -> bytes:
    if suffix not in _OFFERED:
        raise Refusal("organiser.not_there", name=suffix)
    with TemporaryDirectory() as folder:
        check_export(path := Path(folder, f"league{suffix}"))
        export_league(_season(paths, best), path, language)
        return path.read_bytes()


def _season(paths: Sequence[Path], best: int | None) -> Season:
    evenings, _ = read_evenings(paths)
    if not evenings:
        raise Refusal("league.no_evenings")
    return season_of(evenings, best)
