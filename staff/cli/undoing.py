"""Undo and redo, for any game."""

from staff.cli.command import command
from staff.cli.session import AnySession


@command("undo", part="mistakes", leads=True)
def undo(session: AnySession) -> None:
    session.show_receipt(session.game_file.undo())


@command("redo", part="mistakes", leads=True)
def redo(session: AnySession) -> None:
    session.show_receipt(session.game_file.redo())
