"""From a command line to an exit code."""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import typer
from msgspec.structs import replace

from staff.cli.app import build_app, parameters_of
from staff.cli.finding import find_command, group_members, no_such_command
from staff.cli.help import argument_name, command_help, every_command, group_help, short_help
from staff.cli.kind import Command, GameKind, Games
from staff.cli.options import one_of
from staff.cli.session import AnySession, Session
from staff.cli.terminal import StandardStreams
from staff.core.advice import DEFAULT_GAME
from staff.core.interrupts import guarded
from staff.core.parsing import fold, shortened
from staff.core.paths import with_home
from staff.core.text import LANGUAGES, Misuse, Refusal, Text
from staff.journal.ledger import OtherGame
from staff.journal.store import Busy
from staff.journal.waiting import SECONDS_TO_WAIT, telling_of_waits
from staff.locale.typed_words import in_english

_HELP_FLAGS = ("--help", "-h")
_INTERRUPTED = 130


def run_command_line(games: Games, arguments: Sequence[str]) -> int:
    session: AnySession = Session(games.main.file(Path(DEFAULT_GAME)), StandardStreams(), games=games)
    try:
        settings, rest = _settings_in(arguments)
        if path := settings["--game"]:
            game = Path(with_home(path))
            session = replace(session, game_file=games.main.file(game), advised_game=game)
        if language := settings["--lang"]:
            session = replace(session, chosen_language=one_of("--lang", language, LANGUAGES))
    except Refusal as refusal:
        return _refuse(session, refusal)
    try:
        return dispatch(session, rest)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _settings_in(arguments: Sequence[str]) -> tuple[dict[str, str | None], list[str]]:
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
    return settings, rest


def dispatch(session: AnySession, arguments: Sequence[str], in_console: bool = False) -> int:
    """Run one command. The console's typed commands come through here too."""
    arguments, wants_help = _without_help([_normalised(argument) for argument in arguments])
    words, command = [in_english(argument) for argument in arguments[:2]], None
    attending = ExitStack()
    try:
        if not words or words[0].startswith("-"):
            # A shell that wants completions calls with no arguments.
            if wants_help or not (words or "_STAFF_COMPLETE" in os.environ):
                return _show_overview(session, in_full=in_console)
        elif wants_help and words == ["all"]:
            return _show_overview(session, in_full=True)
        elif found := find_command(session.games, words):
            command, kind = found
            if not (in_console or command.keeps_running):
                attending.enter_context(guarded())
                attending.enter_context(telling_of_waits(lambda path: _tell_of_wait(session, path)))
            if command.follows_file and (held := session.games.kind_in(session.path)) is not kind:
                return dispatch(session, [held.name, *arguments, *_HELP_FLAGS[:wants_help]], in_console)
            if wants_help:
                return _show_command(session, command)
            if in_console and command.keeps_running:
                raise Refusal("console.not_here", command=command.name.split()[-1])
            session = _for_game(session, kind or session.games.kind_in(session.path))
            session = _speaking_as_the_game(session) if command.stands_alone else session
            arguments[: command.name.count(" ") + 1] = command.name.split()
        else:
            return _show_group(session, words, wants_help)
        return int(build_app(session, command).main(arguments, prog_name="staff", standalone_mode=False) or 0)
    except Refusal as refusal:
        return _refuse(session, refusal)
    except OSError as error:
        # Even asking whether a path exists can fail: the name is too long, or the drive has gone.
        path = shortened(str(error.filename or ""))
        return _refuse(session, Refusal("disk.failed", path=path, cause=error.strerror or error))
    except typer.TyperException as error:
        return _refuse(session, _misuse(error, command))
    finally:
        attending.close()


def _tell_of_wait(session: AnySession, path: Path) -> None:
    """A script is told only how the wait ended."""
    if session.terminal.can_ask:
        session.show([Text("journal.waiting", path=path, seconds=SECONDS_TO_WAIT)], "warning")


def _normalised(argument: str) -> str:
    """A flag typed in full width is a flag, and `-5` is a number: its minus becomes one that no flag has."""
    if re.fullmatch(r"[-ー]{2}[a-z][a-z-ー]*", fold(argument)):
        return fold(argument).replace("ー", "-")
    dashes, word = fold(argument)[:2], fold(argument)[2:]
    if re.fullmatch("[-ー]{2}", dashes) and not word.isascii() and in_english(word).isascii():
        return f"--{in_english(word)}"
    return re.sub(r"^-(?=\d)", "\u2212", argument)


def _without_help(arguments: list[str]) -> tuple[list[str], bool]:
    """The line without the words that ask for help, and whether it had any."""
    start = int(bool(arguments) and in_english(arguments[0]) == "help")
    rest = [argument for argument in arguments[start:] if argument not in _HELP_FLAGS]
    return rest, len(rest) < len(arguments)


def _for_game(session: AnySession, kind: GameKind[Any]) -> AnySession:
    """A console's own file is kept, so that it need not be replayed."""
    return session if session.game_file.rules.name == kind.name else replace(session, game_file=kind.file(session.path))


def _in_the_games_language(session: AnySession) -> AnySession:
    if not (session.chosen_language or session.game_file.language):
        with suppress(Refusal, OSError):
            session = _for_game(session, session.games.kind_in(session.path))
            session.game_file.read()
    return session


def _speaking_as_the_game(session: AnySession) -> AnySession:
    return replace(session, chosen_language=_in_the_games_language(session).language)


def _show_overview(session: AnySession, in_full: bool) -> int:
    session = _in_the_games_language(session)
    session.show(every_command(session.games, session.language) if in_full else short_help(session.language))
    return 0


def _show_command(session: AnySession, command: Command[Any]) -> int:
    session = _in_the_games_language(session)
    session.show(command_help(command, parameters_of(session, command), session.language))
    return 0


def _show_group(session: AnySession, words: list[str], wants_help: bool) -> int:
    """For `staff amend --help`, or a game's name alone."""
    members = group_members(session.games, words[0])
    if not (members and len(words) == 1 and (wants_help or words[0] in session.games.others)):
        raise no_such_command(session.games, words)
    session = _in_the_games_language(session)
    session.show(group_help(members, session.language))
    return 0


def _misuse(error: typer.TyperException, command: Command[Any] | None) -> Misuse:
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


def _refuse(session: AnySession, refusal: Refusal) -> int:
    # A file that is locked is not waited for a second time.
    if not isinstance(refusal, Busy):
        session = _in_the_games_language(session)
    why = _which_commands(session, refusal) if isinstance(refusal, OtherGame) else refusal.text
    session.show([Text("usage.refused", why=why)], "refusal")
    return refusal.exit_code


def _which_commands(session: AnySession, refusal: OtherGame) -> Text:
    """The journal can tell that a file holds another game, but not which commands are for that one."""
    if refusal.held in session.games.others:
        return Text("side.holds_side_game", path=session.path, game=refusal.held)
    if refusal.held == session.games.main.name:
        return Text("side.holds_election", path=session.path, wanted=refusal.wanted)
    return refusal.text
