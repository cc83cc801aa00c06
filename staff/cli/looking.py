"""Commands that only look, at any game."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Json, Number, optional_integer
from staff.cli.session import AnySession
from staff.journal.log import log_data, log_table
from staff.journal.saving import export_results, export_warnings


@command("status", part="term")
def status(session: AnySession, json: Json = False) -> None:
    game_file = session.game_file
    game, outputs = game_file.read(), game_file.outputs()
    if json:
        session.show_json(outputs.status_data(game))
    else:
        session.show(outputs.status_lines(game))
        session.show_next(game)


@command("standings", part="term")
def standings(session: AnySession, json: Json = False) -> None:
    game_file = session.game_file
    game, outputs = game_file.read(), game_file.outputs()
    if json:
        session.show_json(outputs.standings_data(game))
    else:
        session.show(outputs.standings_lines(game))


@command("log", part="mistakes", leads=True)
def log(session: AnySession, last: Number = None, json: Json = False) -> None:
    game_file = session.game_file
    describe = game_file.describer(game_file.read())
    history, count = game_file.history, optional_integer(last)
    records = history.records if count is None else history.records[-max(1, count) :]
    if json:
        session.show_json(log_data(history, records, describe, session.language, game_file.own_words))
    else:
        session.show([log_table(history, records, describe)])


@command("export", "results.csv", part="end")
def export(session: AnySession, file: Annotated[str, typer.Argument(metavar="FILE")]) -> None:
    game_file = session.game_file
    game, outputs = game_file.read(), game_file.outputs()
    is_frozen = session.games.named(game_file.rules.name).is_frozen(game_file)
    if file == "-":
        sys.stdout.buffer.write(outputs.formats[".csv"](game, game_file.history, session.language, is_frozen).content)
        sys.stdout.flush()
        # Standard output is the CSV itself.
        session.show(export_warnings(game_file, game, is_frozen), "refusal")
    else:
        receipt = export_results(game_file, Path(file), session.language, is_frozen)
        session.show(receipt.lines)
        session.show(receipt.warnings, "warning")
