"""Whom the game is waiting for, as every phone is told it. It is no part of a page, so a ballot remakes none."""

from staff.election.board.party_data import WaitingData
from staff.election.board.room_data import BoardData

_MOST_NAMED = 3


class WaitingInBrief(WaitingData):
    # Not how many, so that most ballots change nothing here and nothing is sent.
    has_more: bool


def waiting_in_brief(board: BoardData) -> WaitingInBrief | None:
    """The start of the board's own list, so it gives away nothing that the room has not seen. None with paper."""
    if board["party"] is None:
        return None
    waiting = board["party"]["waiting"]
    has_more = len(waiting["players"]) > _MOST_NAMED
    # Each change is sent to the whole room, which would hold up the ballots that are still coming in.
    named = [] if has_more and waiting["kind"] == "ballot" else waiting["players"][:_MOST_NAMED]
    return {"kind": waiting["kind"], "players": named, "has_more": has_more}
