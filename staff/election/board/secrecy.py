"""The game as the room, or one player, may know it. What is worked out from it cannot give a secret away."""

from msgspec.structs import replace

from staff.election.board.public import public_standings
from staff.election.board.show import Show
from staff.election.rules.player import Holding, Player
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def as_known(show: Show, player: int | None = None) -> Game:
    """Without the seed, any ballot, or others' hands, unrevealed pledges, draws and trades. Nothing may be entered.

    While the standings are hidden, others have the chips, cash and points that they had at the freeze.
    What staff's rulings and the enacted cards did is left in, since the room is told of both.
    """
    game = show.game
    known = replace(
        game,
        setup=replace(game.setup, seed=0, hands=()),
        players=_as_at_the_freeze(show) if show.hides_standings else game.players,
        terms=tuple(map(_without_ballots, game.terms)),
        handed_in={},
        unpledged={},
        dealt={},
        agreed=(),
    )
    return known if player is None else with_own(known, game, player)


def with_own(known: Game, game: Game, player: int) -> Game:
    """`known` is what the room knows of `game`."""
    return replace(
        known.with_players(game.players[player]),
        handed_in={each: cards for each, cards in game.handed_in.items() if each == player},
        dealt={player: game.dealt[player]} if player in game.dealt else {},
        agreed=tuple(trade for trade in game.agreed if player in (trade.player, trade.partner)),
    )


def _without_ballots(term: Term) -> Term:
    is_plain = term.ballots is None and term.named_backers is None and not term.drawn
    return term if is_plain else replace(term, ballots=None, named_backers=None, drawn={})


def _as_at_the_freeze(show: Show) -> dict[int, Player]:
    """Whoever the reveal has reached is shown as they are. Of anyone who came after the freeze, nothing is known."""
    then = show.past.frozen if show.stored.frozen else show.past.last_public
    earlier = then.players if then else {}
    revealed = {row.player.number for row in public_standings(show).revealed} if show.game.finished else set()

    def hidden(player: Player) -> Player:
        old = earlier.get(player.number)
        holding, credits = (old.holding, old.credits) if old else (Holding(), ())
        return replace(player, holding=holding, credits=credits)

    return {number: each if number in revealed else hidden(each) for number, each in show.game.players.items()}
