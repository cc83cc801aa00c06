"""Ctrl-C stops a command until it has changed something. From then on the command finishes, and says what it did."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import Struct


class _Guard(Struct):
    is_holding: bool = False
    was_pressed: bool = False

    def on_signal(self, *_: object) -> None:
        if not self.is_holding:
            raise KeyboardInterrupt
        self.was_pressed = True


_GUARD: ContextVar[_Guard] = ContextVar("guard")


@contextmanager
def guarded() -> Iterator[None]:
    """Around a command that ends by itself."""
    guard = _Guard()
    token, usual = _GUARD.set(guard), signal.signal(signal.SIGINT, guard.on_signal)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        _GUARD.reset(token)


@contextmanager
def point_of_no_return() -> Iterator[None]:
    """Around a change that is made whole or not at all. If it fails, Ctrl-C counts again."""
    guard = _GUARD.get(_Guard())
    was_holding, guard.is_holding = guard.is_holding, True
    try:
        yield
    except BaseException:
        if not was_holding:
            allow_stopping()
        raise


def allow_stopping() -> None:
    """Before long work, when nothing that was changed is left untold."""
    guard = _GUARD.get(_Guard())
    guard.is_holding = False
    if guard.was_pressed:
        raise KeyboardInterrupt
