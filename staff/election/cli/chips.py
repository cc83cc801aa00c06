"""Commands about chips: holdings, draws, and the bank."""

from staff.cli.command import command
from staff.cli.options import Amount, Chips, Number, Player, optional_integer
from staff.core.parsing import integer
from staff.election.actions.chips import Drew, Holding, Levy, Paid
from staff.election.cli.session import ElectionSession, act
from staff.election.views.lookup import find_player, read_chips
from staff.election.views.tables import bank_lines


@command("chips", "7 red=4 green=3 white=3", part="end")
def chips(session: ElectionSession, player: Player, chips: Chips, total: Number = None) -> None:
    act(session, Holding(find_player(session.game_file.read(), player), read_chips(chips), optional_integer(total)))


@command("drew", "7 red", part="term")
def drew(session: ElectionSession, player: Player, chips: Chips, term: Number = None) -> None:
    act(session, Drew(find_player(session.game_file.read(), player), read_chips(chips), optional_integer(term)))


@command("bank", part="term")
def bank(session: ElectionSession) -> None:
    session.show(bank_lines(session.game_file.read()))


@command("levy", "2", part="term")
def levy(session: ElectionSession, each: Amount) -> None:
    act(session, Levy(integer(each)))


@command("paid", "7 red blue", part="term")
def paid(session: ElectionSession, player: Player, chips: Chips) -> None:
    act(session, Paid(find_player(session.game_file.read(), player), read_chips(chips)))
