"""Entering a ruling of any game, with its reason."""

from collections.abc import Callable
from typing import TypeVar

from staff.cli.session import Session
from staff.core.parsing import tidy
from staff.core.text import Text
from staff.journal.game_file import GameFile

S = TypeVar("S")
E = TypeVar("E")


def enter_ruling(session: Session[GameFile[S, E]], reason: str | None, ruling: Callable[[S, str], E]) -> None:
    """`ruling` takes the game and the reason."""
    if reason is None and session.terminal.can_ask:
        # Nobody should type a reason for a ruling that is then refused.
        game = session.game_file.read()
        session.game_file.rules.check(game, ruling(game, "?"))
        reason = session.ask(Text("ruling.why"))
    session.enter(lambda game: [ruling(game, tidy(reason or ""))])
