"""Commands about chips: holdings, draws, and the bank."""

from staff.cli.options import Amount, Chips, Number, Player, optional_integer
from staff.cli.session import Session
from staff.election.entries import CountChips, Drew, Entry, Levy, Paid
from staff.election.holdings import latest_draw_term
from staff.election.lookup import find_player, read_chips
from staff.election.state import Game
from staff.text import Refusal
from staff.typed import integer
from staff.views.tables import bank_lines


def chips(session: Session, player: Player, chips: Chips, total: Number = None) -> None:
    def make(game: Game) -> list[Entry]:
        # Once the scores are fixed, a holding changes only through an amendment, which shows what it does to the ranks.
        if game.finished:
            raise Refusal("chips.after_finish", number=find_player(game, player))
        return [CountChips(find_player(game, player), read_chips(chips), optional_integer(total))]

    session.enter(make)


def drew(session: Session, player: Player, chips: Chips, term: Number = None) -> None:
    def make(game: Game) -> list[Entry]:
        number = latest_draw_term(game) if term is None else integer(term)
        return [Drew(number, find_player(game, player), read_chips(chips))]

    session.enter(make)


def bank(session: Session) -> None:
    session.show(bank_lines(session.desk.read()))


def levy(session: Session, each: Amount) -> None:
    session.enter(lambda _: [Levy(integer(each))])


def paid(session: Session, player: Player, chips: Chips) -> None:
    session.enter(lambda game: [Paid(find_player(game, player), read_chips(chips))])
