"""An election's reports, and its exports in each format."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, cast

from staff.core.text import Language
from staff.election.exports.chronicle import chronicle
from staff.election.exports.results_csv import results_csv
from staff.election.rules.entries import Entry, OpenTerm
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.views import data, tables
from staff.election.views.loose_ends import score_caveats
from staff.election.views.narration import describe_all
from staff.election.views.teamwise import team_words
from staff.journal.history import History
from staff.journal.log import log_data
from staff.journal.outputs import Export, Outputs


def story_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}-story.html")


def _csv(game: Game, history: History[Entry], language: Language, is_frozen: bool) -> Export:
    return Export(results_csv(game))


def _xlsx(game: Game, history: History[Entry], language: Language, is_frozen: bool) -> Export:
    from staff.election.exports.results_xlsx import results_xlsx

    evening = chronicle(game, history.entries())
    return Export(results_xlsx(evening, _log(game, history, language), language, is_frozen))


def _json(game: Game, history: History[Entry], language: Language, is_frozen: bool) -> Export:
    from staff.election.exports.results_json import results_json

    evening = chronicle(game, history.entries())
    return Export(results_json(evening, _log(game, history, language), language, is_frozen))


def _html(game: Game, history: History[Entry], language: Language, is_frozen: bool) -> Export:
    from staff.election.exports.story import story

    page = story(chronicle(game, history.entries()), _day_played(history), language, is_frozen)
    return Export(page.encode(), "receipt.story")


def _log(game: Game, history: History[Entry], language: Language) -> Any:
    return log_data(history, history.records, partial(describe_all, game=game), language, team_words(game))["entries"]


def _day_played(history: History[Entry]) -> date:
    """When the first term opened: the game may have been set up days before."""
    openings = (record for record in history.done if any(isinstance(entry, OpenTerm) for entry in record.entries))
    return next(openings, history.records[-1]).at.date()


OUTPUTS: Outputs[Game, Entry] = Outputs(
    summary=tables.phase_line,
    status_lines=tables.status_lines,
    status_data=lambda game: cast(dict[str, Any], data.status_data(game)),
    standings_lines=tables.standings_lines,
    standings_data=lambda game: cast(dict[str, Any], data.standings_data(game, standings(game))),
    formats={".csv": _csv, ".xlsx": _xlsx, ".json": _json, ".html": _html},
    caveats=score_caveats,
    is_final=lambda game: game.finished,
    head_count=lambda game: len(standings(game).rows),
)
