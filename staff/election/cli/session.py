"""One run of a command on an election."""

from staff.cli.session import Session
from staff.election.actions.base import Action
from staff.election.game_file import ElectionFile

ElectionSession = Session[ElectionFile]


def act(session: ElectionSession, action: Action, yes: bool = False) -> None:
    """On a terminal, any doubts are put to the scribe first, unless they have said `yes`."""
    game_file, seen = session.game_file, None
    if session.terminal.can_ask and not yes and (doubts := action.doubts(game_file, game_file.read())):
        seen = game_file.history.revision
        session.confirm(*doubts)
    session.show_receipt(action.do(game_file, seen))
