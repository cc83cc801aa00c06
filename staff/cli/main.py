"""From a command line to an exit code."""

import gc
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

import typer

from staff.cli.app import build_app, parameters_of
from staff.cli.commands import COMMANDS, GROUPS, SIDE_GAMES, Command
from staff.cli.help import argument_name, command_help, group_help, overview
from staff.cli.options import one_of
from staff.cli.session import Session, StandardStreams
from staff.desk.desk import Desk
from staff.desk.kinds import KINDS
from staff.text import LANGUAGES, Misuse, Refusal, Text
from staff.typed import fold, shortened

DEFAULT_GAME = "game.staff"
# The parts of the evening whose commands may run long enough to need the garbage collector.
_LONG_RUNNING = ("start", "before", "board")
_HELP_FLAGS = ("--help", "-h")


def run_command_line() -> None:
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
        command, wants_help = _find_command(arguments)
        if wants_help:
            _show_help(session, command, fold(" ".join(arguments[:1])))
            return 0
        if command and command.part in (*_LONG_RUNNING, *SIDE_GAMES):
            gc.enable()
        if command:
            arguments[: command.name.count(" ") + 1] = command.name.split()
        return int(build_app(session, command).main(arguments, prog_name="staff", standalone_mode=False) or 0)
    except Refusal as refusal:
        return _refuse(session, refusal)
    except OSError as error:
        # Even asking whether a path exists can fail: the name is too long, or the drive has gone.
        return _refuse(session, Refusal("disk.failed", path=shortened(str(error.filename or "")), cause=error.strerror))
    except typer.TyperException as error:
        return _refuse(session, _misuse(error, command))


def _normalised(argument: str) -> str:
    """A flag typed in full width is a flag, and `-5` is a number: its minus becomes one that no flag has."""
    if re.fullmatch(r"[-ー]{2}[a-z][a-z-ー]*", fold(argument)):
        return fold(argument).replace("ー", "-")
    return re.sub(r"^-(?=\d)", "\u2212", argument)


def _find_command(arguments: list[str]) -> tuple[Command | None, bool]:
    """The command that the line names, if any, and whether help is wanted. The words for help are taken off."""
    asked = [argument for argument in arguments if argument in _HELP_FLAGS]
    asked += [argument for argument in arguments[:1] if fold(argument) == "help"]
    for word in asked:
        arguments.remove(word)
    typed = [fold(argument) for argument in arguments[:2]]
    if not typed or typed[0].startswith("-"):
        # A shell that wants completions calls with no arguments.
        return None, bool(asked) or not (typed or "_STAFF_COMPLETE" in os.environ)
    name = " ".join(typed) if typed[0] in GROUPS else typed[0]
    if name in SIDE_GAMES:
        return None, True
    if name in COMMANDS or (name in GROUPS and asked):
        return COMMANDS.get(name), bool(asked)
    family = [other for other in COMMANDS if typed[0] in other.split()]
    if close := get_close_matches(name, COMMANDS, n=1, cutoff=0.8) or family or get_close_matches(name, COMMANDS):
        raise Misuse("usage.did_you_mean", typed=shortened(name), commands=[f"staff {other}" for other in close])
    raise Misuse("usage.no_command", typed=shortened(name))


def _show_help(session: Session, command: Command | None, group: str) -> None:
    _learn_language(session)
    if command:
        session.show(command_help(command, parameters_of(session, command), session.language))
    else:
        session.show(group_help(group, session.language) if group in GROUPS else overview(session.language))


def _learn_language(session: Session) -> None:
    if not (session.chosen_language or session.opened.language):
        with suppress(Refusal, OSError):
            session.open().read()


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
        return Misuse("usage.missing", what=argument_name(parameter), example=example)
    return Misuse("usage.too_many", example=example)


def _refuse(session: Session, refusal: Refusal) -> int:
    # The file that has just failed is not waited for a second time.
    if not refusal.key.startswith("journal.") or refusal.key == "journal.other_game":
        _learn_language(session)
    session.show([Text("usage.refused", why=_advice(refusal))], "refusal")
    return refusal.exit_code


def _advice(refusal: Refusal) -> Text:
    """The journal can tell that a file holds another game, but not which commands are for that one."""
    facts = refusal.facts
    if refusal.key != "journal.other_game" or str(facts["game"]) not in KINDS:
        return refusal.text
    if facts["game"] in SIDE_GAMES:
        return Text("side.holds_side_game", path=facts["path"], game=facts["game"])
    return Text("side.holds_election", path=facts["path"], wanted=facts["wanted"])
