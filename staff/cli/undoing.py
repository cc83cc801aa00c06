"""Undo and redo, for any game."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import optional_integer
from staff.cli.session import AnySession
from staff.core.parsing import as_integer
from staff.core.text import Refusal, Text
from staff.journal.game_file import WhichUndo


@command("undo", part="mistakes", leads=True)
def undo(session: AnySession, entry: Annotated[str | None, typer.Argument(metavar="[ENTRY]")] = None) -> None:
    try:
        receipt = session.game_file.undo(row=optional_integer(entry))
    except WhichUndo as which:
        if not session.terminal.can_ask:
            raise
        receipt = session.game_file.undo(row=_asked(session, which))
    session.show_receipt(receipt)


def _asked(session: AnySession, which: WhichUndo) -> int:
    session.show([Text("log.undo_which")])
    for number, way in enumerate(which.ways, start=1):
        session.show([Text("usage.option", number=number, what=way.text)])
        session.show((Text("receipt.indented", what=each) for each in way.with_it), "warning")
    answer = as_integer(session.ask(Text("usage.which")))
    if answer is None or not 1 <= answer <= len(which.ways):
        raise Refusal("usage.cancelled")
    return which.ways[answer - 1].row


@command("redo", part="mistakes", leads=True)
def redo(session: AnySession) -> None:
    session.show_receipt(session.game_file.redo())
