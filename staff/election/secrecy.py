"""What is secret, from whom and until when. Pages, previews and exports ask here, and decide none of it themselves.

| secret | kept from | until |
| --- | --- | --- |
| the seed, which deals every hand again | everyone | the finish |
| a ballot | all but its voter | a law for backers rewards them in front of the room |
| a hand, a draw, a trade | other players and the room | always |
| a chosen pledge | other players and the room | its candidate has the floor |
| scores and holdings since the freeze | other players and the room | the reveal reaches them |
"""

from collections.abc import Callable, Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from staff.election.rules.payouts import handouts, rewards_backers
from staff.election.rules.player import Holding, Player
from staff.election.rules.state import Game
from staff.election.rules.term import Term


class Freeze(Struct, frozen=True):
    """The game when the room last saw its standings, and the players whom the reveal has reached since."""

    then: Game | None
    revealed: Collection[int]


def hides_standings(game: Game, *, frozen_by_the_mc: bool, lifted_at_the_tally: bool, at_the_podium: bool) -> bool:
    is_the_end = game.phase in ("tally", "finished")
    return not at_the_podium and (frozen_by_the_mc or (is_the_end and not lifted_at_the_tally))


def shows_seed(game: Game) -> bool:
    return game.finished


def shown_pledges(candidates: Iterable[int], has_had_the_floor: Callable[[int], bool]) -> list[int]:
    return [candidate for candidate in candidates if has_had_the_floor(candidate)]


def named_as_missing(voters: Iterable[int], ballots_of: Callable[[int], list[int]]) -> list[int]:
    """Not those whose ballot is void, or the list would show who had voted for the candidate who went."""
    return sorted(voter for voter in voters if not ballots_of(voter))


def would_show_ballots(old: Term, corrected: Term) -> bool:
    """Whether a correction rewards other backers than the room has seen rewarded. Its preview may then name nobody."""
    were_shown = any(each.crowd == "backers" for each in handouts(old.steps)) and {*old.winners} == {*corrected.winners}
    return corrected.ballots is not None and rewards_backers(corrected) and not were_shown


def as_known(game: Game, freeze: Freeze | None, player: int | None = None) -> Game:
    """The game as the room, or one player, may know it. Nothing may be entered on it.

    What is worked out from it cannot give a secret away. What staff's rulings and the enacted cards did is left in,
    since the room is told of both.
    """
    known = replace(
        game,
        setup=replace(game.setup, seed=0, hands=(), spares=()),
        players=_as_at_the_freeze(game, freeze) if freeze else game.players,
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


def _as_at_the_freeze(game: Game, freeze: Freeze) -> dict[int, Player]:
    """Of anyone who came after the freeze, nothing is known."""
    earlier = freeze.then.players if freeze.then else {}

    def hidden(player: Player) -> Player:
        old = earlier.get(player.number)
        holding, credits = (old.holding, old.credits) if old else (Holding(), ())
        return replace(player, holding=holding, credits=credits)

    return {number: each if number in freeze.revealed else hidden(each) for number, each in game.players.items()}
