"""`staff bus rehearse`: bots play many games, and a report compares the options."""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from staff.bus.cli.session import BusSession
from staff.bus.cli.towns import TownFlags, Towns
from staff.bus.rehearsal.page import finding_lines, report_page
from staff.bus.rehearsal.runner import BASE, RANDOM, findings_data, rehearse
from staff.bus.rules.checks import rule_name
from staff.bus.rules.entries import Setup
from staff.bus.rules.town import OPTIONS
from staff.bus.views.lookup import SEATING
from staff.cli.command import command
from staff.cli.options import Json, Number, seed_from
from staff.cli.progress import bots_playing
from staff.core.parsing import integer
from staff.core.text import Refusal, Text
from staff.journal.saving import check_target, files_of_no_game

FEWEST_GAMES, MOST_GAMES = 2, 5_000


@command("bus rehearse", "--players 4 --games 100", keeps_running=True)
def bus_rehearse(
    session: BusSession,
    town_flags: TownFlags,
    players: Number = None,
    games: Annotated[str, typer.Option(metavar="N")] = "80",
    seed: Number = None,
    report: Annotated[str, typer.Option(metavar="FILE.html")] = "bus-rehearsal.html",
    json: Json = False,
) -> None:
    towns = town_flags.towns(session.language)
    seats, count, path = SEATING.for_bots(players, session.language, usual=3), integer(games), Path(report)
    if not FEWEST_GAMES <= count <= MOST_GAMES:
        raise Refusal("rehearsal.games_range", least=FEWEST_GAMES, most=MOST_GAMES, players=len(seats))
    if path.suffix.lower() != ".html":
        raise Refusal("rehearsal.not_html", path=path)
    setup = Setup(session.language, seats, towns.town(len(seats)), seed_from(seed))
    variants, told = {BASE: setup}, list[Text]()
    default = Towns(None, {}).town(None)
    for option, value in OPTIONS.items():
        other = getattr(default, option) if option in setup.town.options else value
        try:
            variants[option] = replace(setup, town=towns.town(len(seats), **{option: other}))
        except Refusal as refusal:
            told.append(Text("bus_rehearsal.left_out", option=rule_name(option), why=refusal.text))
    check_target(path)
    with bots_playing(count, session.language) as advance:
        findings = rehearse(variants | {RANDOM: setup}, count, advance)
    kept = files_of_no_game(session.path).save({path: report_page(setup, count, findings).encode()})
    if json:
        session.show_json(findings_data(setup, count, findings))
        session.show(kept, "refusal")
    else:
        session.show([*finding_lines(setup, count, findings), Text("rehearsal.written", path=path), *told, *kept])
