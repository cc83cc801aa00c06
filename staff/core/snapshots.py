"""The parts of a page's snapshot that every game has."""

from typing import TypedDict


class About(TypedDict):
    revision: int
    # The game's id.
    game: str
    # Whether the file cannot be read, so that the rest may be old.
    stalled: bool


class Join(TypedDict):
    """Where phones find the board, with its QR code as rows of 0 and 1."""

    # With the room code in it.
    url: str
    # The same in two parts, for typing.
    address: str
    code: str
    squares: list[str]
