"""Whether an export would give away what the board is keeping from the room."""

from staff.election.board.settings import load_show
from staff.election.game_file import ElectionFile
from staff.journal import store
from staff.web.launcher import server_process
from staff.web.theme import BOARD_SETTING


def is_frozen(game_file: ElectionFile) -> bool:
    """The tally freezes the board by itself until the podium, which an evening without a board never reaches."""
    with store.opened(game_file.path) as file:
        hides, has_been_set = load_show(game_file, file).hides_standings, file.setting(BOARD_SETTING) is not None
    return hides and (has_been_set or server_process(game_file.path) is not None)
