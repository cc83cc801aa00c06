"""What an action would do, shown before it is done."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen

# It is given the revision that was checked, and must raise `Stale` if the file has moved on.
Write = Callable[[Seen], Receipt]


class Choice(NamedTuple):
    """A way to go on: `action` is the one to preview next."""

    label: object
    action: object
    lines: Sequence[object] = ()


class Preview(Struct, frozen=True):
    """What an action would do. Without `write` it needs more, such as one of the `choices`."""

    lines: Sequence[object]
    warnings: Sequence[object] = ()
    write: Write | None = None
    # Whatever the outcome depends on that can change without an entry, such as the time.
    basis: object = None
    # The row since which nothing that matters has been entered, if that is not simply the latest.
    since: int | None = None
    choices: Sequence[Choice] = ()
    # The player whose cards must be given first.
    needs_cards_of: int | None = None
    # What they hold, if the tool dealt it.
    hand: Sequence[str] = ()
