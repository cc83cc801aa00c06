"""From a command line to an exit code."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

import typer

from staff.cli.app import build_app
from staff.cli.commands import COMMANDS, GROUPS, Command
from staff.cli.options import one_of
from staff.cli.session import Session, StandardStreams
from staff.desk.desk import Desk
from staff.text import LANGUAGES, Misuse, Refusal, Text
from staff.typed import fold, shortened

DEFAULT_GAME = "game.staff"


def main() -> None:
    session = Session(Desk(Path(DEFAULT_GAME)), StandardStreams())
    try:
        arguments = _configure(session, sys.argv[1:])
    except Refusal as refusal:
        sys.exit(_refuse(session, refusal))
    sys.exit(dispatch(session, arguments))


def _configure(session: Session, arguments: Sequence[str]) -> list[str]:
    """Take out `--game` and `--lang`, which may stand anywhere on the line."""
    settings = {"--game": os.environ.get("STAFF_GAME"), "--lang": os.environ.get("STAFF_LANG")}
    rest: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag not in settings or "--" in rest:
            rest.append(argument)
            continue
        settings[flag] = value if equals else next(remaining, "")
        if not settings[flag]:
            raise Misuse("usage.needs_value", flag=flag)
    if settings["--game"]:
        session.desk = Desk(Path(settings["--game"]))
    if settings["--lang"]:
        session.chosen_language = one_of("--lang", settings["--lang"], LANGUAGES)
    return rest


def dispatch(session: Session, arguments: Sequence[str]) -> int:
    """Run one command. The console's typed commands come through here too."""
    arguments = [_normalised(argument) for argument in arguments]
    command = None
    try:
        command = _find_command(arguments)
        if command:
            arguments[: command.name.count(" ") + 1] = command.name.split()
        elif not any(argument.startswith("-") for argument in arguments):
            arguments.append("--help")
        app = build_app(session, command, with_help="--help" in arguments or "-h" in arguments)
        return int(app.main(arguments, prog_name="staff", standalone_mode=False) or 0)
    except Refusal as refusal:
        return _refuse(session, refusal)
    except typer.TyperException as error:
        return _refuse(session, _misuse(error, command))


def _normalised(argument: str) -> str:
    """A flag typed in full width is a flag, and `-5` is a number: its minus becomes one that no flag has."""
    if re.fullmatch(r"[-ー]{2}[a-z][a-z-ー]*", fold(argument)):
        return fold(argument).replace("ー", "-")
    return re.sub(r"^-(?=\d)", "\u2212", argument)


def _find_command(arguments: list[str]) -> Command | None:
    """None if the line names no single command, and so asks for help."""
    typed = [fold(argument) for argument in arguments[:2]]
    if not typed or typed[0].startswith("-"):
        return None
    if typed[0] == "help":
        arguments[:] = [*arguments[1:], "--help"]
        return _find_command(arguments)
    name = " ".join(typed) if typed[0] in GROUPS else typed[0]
    if name in COMMANDS:
        return COMMANDS[name]
    if typed[0] in GROUPS and typed[1:] in (["--help"], ["-h"]):
        return None
    family = [other for other in COMMANDS if typed[0] in other.split()]
    if close := get_close_matches(name, COMMANDS, n=1, cutoff=0.8) or family or get_close_matches(name, COMMANDS):
        raise Misuse("usage.did_you_mean", typed=shortened(name), commands=[f"staff {other}" for other in close])
    raise Misuse("usage.no_command", typed=shortened(name))


def _misuse(error: typer.TyperException, command: Command | None) -> Misuse:
    example = command.example if command else "staff --help"
    # Typer keeps its error classes private, so they are told apart by what they carry.
    if hasattr(error, "possibilities"):
        flag = shortened(getattr(error, "option_name", ""))
        if error.possibilities:
            return Misuse("usage.did_you_mean", typed=flag, commands=sorted(error.possibilities))
        return Misuse("usage.no_flag", flag=flag, command=f"staff {command.name}" if command else "staff")
    if hasattr(error, "option_name"):
        return Misuse("usage.flag_value", flag=error.option_name, example=example)
    if parameter := getattr(error, "param", None):
        return Misuse("usage.missing", what=parameter.metavar or parameter.name.upper(), example=example)
    return Misuse("usage.too_many", example=example)


def _refuse(session: Session, refusal: Refusal) -> int:
    if not (session.chosen_language or session.desk.language or refusal.key.startswith("journal.")):
        with suppress(Refusal):
            session.desk.read()
    session.show([Text("usage.refused", why=refusal.text)], "refusal")
    return refusal.exit_code
