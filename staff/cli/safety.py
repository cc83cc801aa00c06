"""Commands that look after the game file."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Yes, is_yes
from staff.cli.session import Session
from staff.desk.kinds import desk_for, rules_for
from staff.desk.reports import reports_of
from staff.journal import backups
from staff.journal.audit import audit
from staff.locale.layout import Table
from staff.text import Refusal, Text
from staff.views.tables import columns


def existing_folder(typed: str) -> Path:
    if not Path(typed).is_dir():
        raise Refusal("disk.no_folder", folder=typed)
    return Path(typed)


def backup(
    session: Session,
    to: Annotated[str | None, typer.Option(metavar="FOLDER")] = None,
    stop: Annotated[bool, typer.Option("--stop")] = False,
) -> None:
    session.open().read()
    if to is not None or stop:
        backups.set_second_folder(session.path, None if to is None else existing_folder(to))
        session.show([Text("journal.second_folder", folder=to) if to else Text("journal.no_second_folder")])
    copies, warnings = backups.back_up(session.path, "manual")
    if not copies:
        raise Refusal(warnings[0].key, **warnings[0].facts)
    session.show(Text("journal.backed_up", path=copy) for copy in copies)
    session.show(warnings, "warning")


def check(session: Session, file: Annotated[str | None, typer.Argument(metavar="[FILE]")] = None) -> None:
    desk = session.open() if file is None else desk_for(Path(file))
    entries = audit(desk.path, desk.rules)
    game = desk.read()
    session.show([Text("journal.sound", path=desk.path, entries=entries), reports_of(desk).summary(game)])


def restore(
    session: Session,
    source: Annotated[str | None, typer.Argument(metavar="[FILE|FOLDER]")] = None,
    listing: Annotated[bool, typer.Option("--list")] = False,
    yes: Yes = False,
) -> None:
    given = None if source is None else Path(source)
    folder = given if given and given.is_dir() else None
    if listing:
        found = backups.find_backups(session.path, folder)
        if not found:
            raise Refusal("journal.no_backups", folder=folder or backups.folder_beside(session.path))
        rows = [[f"{each.at:%Y-%m-%d %H:%M:%S}", each.revision, each.path] for each in found]
        session.show([Table("<><", columns("time", "entry", "file"), rows)])
        return

    chosen = given if given and not folder else backups.newest_sound_backup(session.path, rules_for, folder)
    _confirm(session, chosen, yes)
    kept = backups.restore(session.path, chosen, rules_for)
    desk = session.open()
    game = desk.read()
    session.show(
        [Text("journal.restored", backup=chosen, entries=desk.history.revision), reports_of(desk).summary(game)]
    )
    session.show([Text("journal.kept", path=kept)] if kept else [])
    session.show_next(game)


def _confirm(session: Session, chosen: Path, yes: bool) -> None:
    """Going back over a game that still opens needs a yes."""
    earlier = desk_for(chosen)
    earlier.read()
    try:
        audit(session.path, rules_for(session.path))
    except Refusal:
        return
    desk = session.open()
    desk.read()
    facts = {"backup": chosen, "entries": earlier.history.revision, "now": desk.history.revision}
    if not yes and not session.terminal.can_ask:
        raise Refusal("journal.restore_needs_yes", **facts)
    if not yes and not is_yes(session.ask(Text("journal.restore_ask", **facts))):
        raise Refusal("usage.cancelled")
