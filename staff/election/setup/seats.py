"""A number with its envelope and its terms, which may pass to someone else as long as nobody has used it."""

from staff.core.parsing import plain
from staff.core.text import Refusal
from staff.election.rules import guards, referee
from staff.election.rules.entries import CheckIn, Entry, Rename
from staff.election.rules.player import UNNAMED, Player
from staff.election.rules.state import Game
from staff.election.schedule import changes


def is_unnamed(player: Player) -> bool:
    return player.name in UNNAMED.fill(number=player.number)


def has_names(game: Game) -> bool:
    """Whether a number without a name is a spare one."""
    return 2 * sum(map(is_unnamed, game.players.values())) < len(game.players)


def is_used(game: Game, player: Player) -> bool:
    """Whether anything is recorded that belongs to the person, and not just to the number."""
    holding = player.holding
    has_stood = any(player.number in term.candidates for term in game.terms)
    has_goods = bool(player.credits) or holding.typed or any(holding.changes)
    return player.checked_in or has_stood or has_goods or player.number in game.handed_in


def on_offer(game: Game, name: str) -> list[Player]:
    """The seats of those who have not come, starting with any in this very name."""
    players = game.players.values()
    has_door = 2 * sum(player.checked_in for player in players) > len(players)
    has_spares = has_names(game)

    def is_vacant(player: Player) -> bool:
        if player.presence == "no_show" or (has_spares and is_unnamed(player)):
            return True
        # Once play has begun, a no-show can only be marked as having left.
        never_voted = not any(player.number in term.voters for term in game.terms)
        return has_door or (player.presence == "left" and never_voted)

    vacant = [player for player in players if is_vacant(player) and not is_used(game, player)]
    return sorted(vacant, key=lambda player: (plain(player.name) != plain(name), player.remains))


def take(game: Game, number: int, name: str, reading: str = "") -> list[Entry]:
    guards.unfinished(game)
    player = game.player(number)
    if is_used(game, player):
        raise Refusal("people.seat_used", player=player)
    renamed = Rename(number, name, reading or (player.reading if plain(name) == plain(player.name) else ""))
    if player.presence == "here":
        return [renamed, CheckIn((number,))]
    return [renamed, *changes.set_presence(referee.enter(game, renamed), [number], "here")]
