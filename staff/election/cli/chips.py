"""Commands about chips: holdings, draws, and the bank."""

from staff.cli.command import command
from staff.cli.options import Amount, Chips, Number, Player, optional_integer
from staff.core.parsing import integer
from staff.core.text import Refusal
from staff.election.cli.session import ElectionSession
from staff.election.rules.entries import CountChips, Drew, Entry, Levy, Paid
from staff.election.rules.holdings import latest_draw_term
from staff.election.rules.state import Game
from staff.election.views.lookup import find_player, read_chips
from staff.election.views.tables import bank_lines


@command("chips", "7 red=4 green=3 white=3", part="end")
def chips(session: ElectionSession, player: Player, chips: Chips, total: Number = None) -> None:
    def make(game: Game) -> list[Entry]:
        # Once the scores are fixed, a holding changes only through an amendment, which shows what it does to the ranks.
        if game.finished:
            raise Refusal("chips.after_finish", number=find_player(game, player))
        return [CountChips(find_player(game, player), read_chips(chips), optional_integer(total))]

    session.enter(make)


@command("drew", "7 red", part="term")
def drew(session: ElectionSession, player: Player, chips: Chips, term: Number = None) -> None:
    def make(game: Game) -> list[Entry]:
        number = latest_draw_term(game) if term is None else integer(term)
        return [Drew(number, find_player(game, player), read_chips(chips))]

    session.enter(make)


@command("bank", part="term")
def bank(session: ElectionSession) -> None:
    session.show(bank_lines(session.game_file.read()))


@command("levy", "2", part="term")
def levy(session: ElectionSession, each: Amount) -> None:
    session.enter(lambda _: [Levy(integer(each))])


@command("paid", "7 red blue", part="term")
def paid(session: ElectionSession, player: Player, chips: Chips) -> None:
    session.enter(lambda game: [Paid(find_player(game, player), read_chips(chips))])
