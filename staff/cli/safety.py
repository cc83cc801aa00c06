"""Commands that look after the game file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import Yes
from staff.cli.session import AnySession
from staff.core.parsing import as_integer, is_yes
from staff.core.text import Refusal, Text
from staff.journal import backups, restoring
from staff.journal.audit import audit
from staff.journal.backup_choice import Evening, all_backups, evenings_for, evenings_in, find_backups
from staff.journal.backup_folder import MANUAL, folder_beside
from staff.journal.store import Busy
from staff.journal.whereabouts import contents_of, left_behind
from staff.locale.layout import Table, columns


def existing_folder(typed: str) -> Path:
    if not Path(typed).is_dir():
        raise Refusal("disk.no_folder", folder=typed)
    return Path(typed)


def start_backups(session: AnySession, second_folder: Path | None) -> list[Text]:
    """A new game's first backup: its schedule may be printed days before the first term. Gives any warnings."""
    if second_folder:
        backups.set_second_folder(session.path, second_folder)
    return backups.back_up(session.path, "new")[1]


@command("backup", "--to /media/usb", part="file")
def backup(
    session: AnySession,
    to: Annotated[str | None, typer.Option(metavar="FOLDER")] = None,
    stop: Annotated[bool, typer.Option("--stop")] = False,
) -> None:
    session.game_file.read()
    if to is not None or stop:
        backups.set_second_folder(session.path, None if to is None else existing_folder(to))
        session.show([Text("journal.second_folder", folder=to) if to else Text("journal.no_second_folder")])
    copies, warnings = backups.back_up(session.path, MANUAL)
    if not copies:
        raise Refusal.of(warnings[0])
    session.show(Text("journal.backed_up", path=copy) for copy in copies)
    session.show(warnings, "warning")


@command("check", part="file")
def check(session: AnySession, file: Annotated[str | None, typer.Argument(metavar="[FILE]")] = None) -> None:
    game_file = session.game_file if file is None else session.games.file_at(Path(file))
    entries = audit(game_file.path, game_file.rules)
    game = game_file.read()
    session.show([Text("journal.sound", path=game_file.path, entries=entries), game_file.outputs().summary(game)])
    session.show(left_behind(game_file) if file is None else [], "warning")


@command("restore", part="file")
def restore(
    session: AnySession,
    source: Annotated[str | None, typer.Argument(metavar="[FILE|FOLDER]")] = None,
    listing: Annotated[bool, typer.Option("--list")] = False,
    yes: Yes = False,
) -> None:
    path, given = session.path, None if source is None else Path(source)
    folder = given if given and given.is_dir() else None
    if listing:
        _list(session, folder)
        return

    chosen, *passed_over = [given] if given and not folder else _choose(session, folder, yes)
    _confirm(session, chosen, yes)
    # The receipt is read beforehand, so that nothing can fail once the game is restored.
    session = replace(session, game_file=session.games.file_at(chosen))
    game, contents = session.game_file.read(), contents_of(session.game_file)
    others = [Text("journal.passed_over", backup=each, what=_contents(session, each)) for each in passed_over]
    kept, second_folder = restoring.restore(path, chosen, session.games.rules_at)
    session.show([Text("journal.restored", backup=chosen), Text("receipt.indented", what=contents)])
    session.show([Text("journal.kept", path=kept)] if kept else [])
    session.show([Text("journal.second_folder", folder=second_folder)] if second_folder else [])
    session.show(others, "warning")
    session.show_next(game)


def _list(session: AnySession, folder: Path | None) -> None:
    found = find_backups(session.path, folder)
    if not found:
        raise _nothing_to_restore(session, folder)
    found.sort(key=lambda each: each.game_id)
    rows = [[f"{each.at:%Y-%m-%d %H:%M:%S}", each.revision, each.path] for each in found]
    session.show([Table("<><", columns("time", "entry", "file"), rows)])


def _choose(session: AnySession, folder: Path | None, yes: bool) -> list[Path]:
    """The backup to restore, then any that was passed over without asking."""
    evenings = evenings_for(session.path, session.games.rules_at, folder)
    if not evenings:
        raise _nothing_to_restore(session, folder)
    one_game = len({evening.backup.game_id for evening in evenings}) == 1
    if len(evenings) == 1 or (one_game and (yes or not session.terminal.can_ask)):
        return [evening.backup.path for evening in evenings]
    if not session.terminal.can_ask:
        raise Refusal("journal.several_games", games=_named(session, evenings))
    options = (
        Text("usage.option", number=number, what=_contents(session, evening.backup.path))
        for number, evening in enumerate(evenings, start=1)
    )
    session.show([Text("journal.several"), *options])
    answer = as_integer(session.ask(Text("usage.which")))
    if answer is None or not 1 <= answer <= len(evenings):
        raise Refusal("usage.cancelled")
    return [evenings[answer - 1].backup.path]


def _nothing_to_restore(session: AnySession, folder: Path | None) -> Refusal:
    place = folder or folder_beside(session.path)
    if others := evenings_in(all_backups(session.path, folder), session.games.rules_at):
        return Refusal("journal.only_other_games", folder=place, path=session.path, games=_named(session, others))
    return Refusal("journal.no_backups", folder=place)


def _named(session: AnySession, evenings: Sequence[Evening]) -> list[Text]:
    return [
        Text("journal.named", backup=each.backup.path, what=_contents(session, each.backup.path)) for each in evenings
    ]


def _confirm(session: AnySession, chosen: Path, yes: bool) -> None:
    """Going back over a game that still opens needs a yes."""
    then = _contents(session, chosen)
    try:
        audit(session.path, session.game_file.rules)
    except Busy:
        raise
    except Refusal:
        return
    session.game_file.read()
    facts = {"backup": chosen, "then": then, "now": _contents(session, session.path)}
    if yes:
        return
    if not session.terminal.can_ask:
        raise Refusal("journal.restore_needs_yes", **facts)
    session.show([Text("journal.game_now", now=facts["now"]), Text("journal.backup_then", then=then)])
    if not is_yes(session.ask(Text("journal.restore_ask"))):
        raise Refusal("usage.cancelled")


def _contents(session: AnySession, path: Path) -> Text:
    return contents_of(session.games.file_at(path))
