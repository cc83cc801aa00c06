"""What staff should know before a step, on the console and on the host's page alike."""

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.schedule.repair import times_scheduled
from staff.election.views.receipts import holding_doubts, total_doubts


def absent_candidates(game: Game) -> list[Text]:
    """What opening the next term would do to those of its candidates who are out of the room."""
    away = [player for player in game.people(game.upcoming[0]) if player.presence == "away"]
    if not away:
        return []
    before, after = times_scheduled(game), times_scheduled(changes.without_absentees(game))
    moved = [player for player in away if after[player.number] == before[player.number]]
    fates = {"console.will_move": moved, "console.will_miss": [player for player in away if player not in moved]}
    return [Text(key, players=players) for key, players in fates.items() if players]


def tally_doubts(game: Game, is_final: bool = False) -> list[Text]:
    doubts = [doubt for player in game.remaining for doubt in holding_doubts(game, player, is_final)]
    return [*doubts, *total_doubts(game)]
