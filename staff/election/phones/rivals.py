"""How many chips of a colour the other players may hold, for the laws that reward whoever holds the most."""

from collections.abc import Mapping
from typing import NamedTuple

from staff.core.colours import Colour
from staff.election.rules.holdings import possible_chips
from staff.election.rules.player import Player
from staff.election.rules.state import Game


class _Span(NamedTuple):
    least: int
    most: int


class Rivals:
    """Everyone's possible holding of one colour."""

    def __init__(self, game: Game, colour: Colour) -> None:
        self._spans = {player.number: _span(game, player, colour) for player in game.remaining}
        self._by_least = sorted(self._spans, key=lambda player: -self._spans[player].least)
        self._by_most = sorted(self._spans, key=lambda player: -self._spans[player].most)

    def to_beat(self, player: int, held: int, grants: Mapping[int, int]) -> set[tuple[int, int]]:
        """The largest other holding before and after the grants: a pair for each way that the contest can go."""
        then = held + grants.get(player, 0)
        if player not in self._spans:
            return {(held + 1, then + 1)}
        # Those who are given nothing count as one rival.
        apart = {player, *grants}
        least = next((self._spans[other].least for other in self._by_least if other not in apart), 0)
        most = next((self._spans[other].most for other in self._by_most if other not in apart), 0)
        rivals = [(_Span(least, most), 0)]
        rivals += [(self._spans[other], grants[other]) for other in grants.keys() & self._spans.keys() - {player}]
        before, after = max(span.least for span, _ in rivals), max(span.least + given for span, given in rivals)
        pairs = {(before, after), (max(span.most for span, _ in rivals), max(s.most + given for s, given in rivals))}
        for span, given in rivals:
            # The lead can change hands only against a rival who is level before the grants, or after them.
            for level in (held, then - given):
                count = min(max(level, span.least), span.most)
                pairs.add((max(before, count), max(after, count + given)))
        return pairs


def _span(game: Game, player: Player, colour: Colour) -> _Span:
    return _Span(*(chips[colour] for chips in possible_chips(game, player)))
