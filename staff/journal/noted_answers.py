"""The answers that pages have had accepted, so that one which comes again is known."""

from typing import NamedTuple

from staff.journal.store import Store

_CREATE = "create table if not exists answers (id text primary key, answer text, row integer)"


class Answered(NamedTuple):
    """`answer` is what was sent for the question or action `id`, when the game was at `revision`."""

    revision: int
    id: str
    answer: str


def note_answer(file: Store, answered: Answered, row: int | None) -> None:
    file.db.execute(_CREATE)
    file.db.execute("insert or ignore into answers values (?, ?, ?)", [answered.id, answered.answer, row])


def answer_to(file: Store, id: str) -> tuple[object, object] | None:
    """The answer and its row, if one was accepted."""
    if not file.db["answers"].exists():
        return None
    return next(iter(file.db.execute("select answer, row from answers where id = ?", [id]).fetchall()), None)
