"""`staff woberg demo`: bots play a whole game through the real rules and journal."""

from staff.cli.command import command
from staff.cli.demos import DemoFlags
from staff.cli.options import Number, seed_from
from staff.journal.game_file import Receipt
from staff.tabletop.commands import Demo
from staff.woberg.bots.players import Bots
from staff.woberg.cli.session import WobergSession
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.rules import entries as e
from staff.woberg.rules.wants import now
from staff.woberg.views.lookup import SEATING

# How long the board shows what each kind of entry has done.
_SECONDS: dict[type[e.Entry], float] = {e.Draw: 5, e.OpenRound: 3, e.Place: 2, e.Special: 2, e.Score: 12}
_OTHER_SECONDS = 1


@command("woberg demo", "--serve", leads=True, keeps_running=True)
def woberg_demo(
    session: WobergSession,
    flags: DemoFlags,
    players: Number = None,
    seed: Number = None,
    board: BoardFile = None,
) -> None:
    seats = SEATING.for_bots(players, session.language)
    setup = e.Setup(session.language, seed_from(seed), seats, named_board(board, len(seats), session.language))
    demo = Demo("woberg", setup, setup.board.rounds, Bots(setup.seed).next_entry, _commentary, now)
    demo.run(session, flags)


def _commentary(entry: e.Entry, receipt: Receipt) -> tuple[list[object], float]:
    lines = [*receipt.lines] if isinstance(entry, e.Draw | e.OpenRound | e.Score) else []
    return [*lines, *([""] if isinstance(entry, e.Score) else [])], _SECONDS.get(type(entry), _OTHER_SECONDS)
