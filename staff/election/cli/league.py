"""`staff league`: a season's table, from the game files of its evenings."""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import File, Json, Number, optional_integer
from staff.core.text import Refusal
from staff.election.cli.session import ElectionSession
from staff.election.league.near_names import near_name_notes
from staff.election.league.outputs import check_export, export_league, league_data, league_lines
from staff.election.league.reading import read_evenings
from staff.election.league.season import season_of


@command("league", ". --export league.html", part="end")
def league(
    session: ElectionSession,
    files: Annotated[list[str], typer.Argument(metavar="FILE...")],
    best: Number = None,
    export: File = None,
    json: Json = False,
) -> None:
    counted = optional_integer(best)
    if counted is not None and counted < 1:
        raise Refusal("league.best_range")
    if export is not None:
        check_export(Path(export))
    evenings, notes = read_evenings(map(Path, files))
    if not evenings:
        session.show(notes, "refusal")
        raise Refusal("league.no_evenings")
    session = replace(session, chosen_language=session.chosen_language or evenings[-1].game.setup.language)
    season = season_of(evenings, counted)
    notes += near_name_notes(season)
    saved = export_league(season, Path(export), session.language) if export else []
    if json:
        session.show_json(league_data(season))
        session.show([*notes, *saved], "refusal")
    else:
        session.show([*league_lines(season), *[""] * bool(notes or saved)])
        session.show(notes, "warning")
        session.show(saved)
