"""The log's sentences, with who got off, and who scored where. No entry says that, so the journal is replayed."""

from collections.abc import Iterator, Sequence
from functools import cache

from staff.bus.rules import entries as e
from staff.bus.rules import referee
from staff.bus.rules.rounds import start
from staff.bus.rules.state import Alarm, Exchange, Game
from staff.bus.views.narration import describe
from staff.core.text import Text
from staff.journal.history import History
from staff.journal.log import Describe
from staff.tabletop.views import joined


def describer(history: History[e.Entry], game: Game) -> Describe[e.Entry]:
    played = cache(lambda: _played(history))

    def described(entries: Sequence[e.Entry]) -> object:
        before, scorings = played()
        scored = (line for each in entries for line in scorings.get(id(each), ()))
        return joined([describe(entries, game, before), *scored])

    return described


def _played(history: History[e.Entry]) -> tuple[dict[int, Game], dict[int, list[Text]]]:
    """The game before each entry, undone or not, and what it scored. By identity, since one pass equals another."""
    first, *later = history.records
    setup, before, scorings = first.entries[0], {}, {}
    assert isinstance(setup, e.Setup)
    standing, undone = [start(setup)], []
    for record in later:
        if record.kind == "undo":
            undone.append(standing.pop())
        elif record.kind == "redo":
            standing.append(undone.pop())
        else:
            game = standing[-1]
            for entry in record.entries:
                before[id(entry)] = game
                game = referee.apply(game, entry)
                scorings[id(entry)] = list(_scored(game))
            standing.append(game)
    return before, scorings


def _scored(game: Game) -> Iterator[Text]:
    landings = (each for event in game.events if isinstance(event, Exchange | Alarm) for each in event.landings)
    points: dict[tuple[int, int], int] = {}
    for landing in (each for each in landings if each.fate == "delivered"):
        where = landing.figure.owner, landing.figure.destination
        points[where] = points.get(where, 0) + landing.points
    return (Text("bus.scored", player=game.seat(n), points=each, stop=stop) for (n, stop), each in points.items())
