"""Verifying a game file: its pages, its rows, and that it still replays as the room was told."""

from pathlib import Path
from typing import Any

from staff.core.text import Refusal
from staff.journal import store
from staff.journal.history import History
from staff.journal.ledger import Ledger, Rulebook


def intact(path: Path, rules: Rulebook[Any, Any]) -> Ledger[Any, Any]:
    """The file, read in full, or a refusal."""
    ledger = Ledger(path, rules)
    with store.opened(path) as file:
        if not file.is_intact():
            raise Refusal("journal.damaged", path=path)
        ledger.catch_up(file)
        file.posts_from(1)
    return ledger


def audit(path: Path, rules: Rulebook[Any, Any]) -> int:
    """The number of records, if each replays to the outcome that was announced."""
    history: History[Any] = History()
    state = None
    for record in intact(path, rules).history.records:
        state = rules.advanced(state, history, [record])
        replayed = rules.announced(state)
        for key, announced in record.outcome.items():
            if replayed.get(key) != announced:
                raise Refusal(
                    "journal.differs",
                    row=record.id,
                    what=key,
                    announced=store.to_json(announced),
                    replayed=store.to_json(replayed.get(key)),
                )
    return history.revision
