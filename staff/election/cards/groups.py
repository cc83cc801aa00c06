"""Whom a payout is for, and what must be looked up in the room before its size is known."""

from typing import Literal

from msgspec import Struct

from staff.core.colours import Colour
from staff.election.cards.measures import Counted

Crowd = Literal["everyone", "backers", "own_backers", "richest", "poorest", "holders"]
BY_BALLOT = ("backers", "own_backers")
BY_RANK = ("richest", "poorest")


class Group(Struct, frozen=True):
    """A card cannot name a crowd's players: the enactment fills in those who are in it, and those who may be."""

    players: tuple[int, ...] = ()
    crowd: Crowd | None = None
    # What its holders hold, or whom its backers voted for.
    colours: tuple[Colour, ...] = ()
    candidate: int | None = None
    maybe: tuple[int, ...] = ()
    # Where the count tells how many backers there are, but not who.
    size: int | None = None

    def has(self, player: int) -> tuple[bool, ...]:
        """Each answer that is possible."""
        return (True,) if player in self.players else (False, True) if player in self.maybe else (False,)

    @property
    def sizes(self) -> tuple[int, int]:
        """The fewest and the most that it may have."""
        if self.size is not None:
            return self.size, self.size
        return max(len(self.players), self.crowd in BY_RANK), len(self.players) + len(self.maybe)


class Reckoning(Struct, frozen=True):
    """How a payout depends on the room: its `who` pays each `payee`, or is paid `per` something."""

    who: Group
    payee: Group | None = None
    per: Counted | None = None
    # Each a player, with the least and the most that their count may be.
    counts: tuple[tuple[int, int, int], ...] = ()

    @property
    def groups(self) -> tuple[Group, ...]:
        return (self.who, self.payee) if self.payee else (self.who,)

    @property
    def varies(self) -> bool:
        """Whether players get different amounts."""
        return self.payee is not None or self.per is not None

    @property
    def uncounted(self) -> tuple[int, ...]:
        return tuple(player for player, least, most in self.counts if least < most and player in self.who.players)

    @property
    def is_open(self) -> bool:
        return any(group.maybe for group in self.groups) or bool(self.uncounted)

    def times(self) -> dict[int, tuple[int, int]]:
        """By player, the fewest and the most times that they get the payout. A payer gets it less than once."""
        who, payee = self.who, self.payee
        counts = {player: span for player, *span in self.counts}
        spans = {}
        for player in dict.fromkeys(each for group in self.groups for each in (*group.players, *group.maybe)):
            if payee:
                ways = self.paid(who.has(player), payee.has(player))
            else:
                ways = [is_in * count for is_in in who.has(player) for count in counts.get(player, [1])]
            spans[player] = min(ways), max(ways)
        return spans

    def paid(self, is_payer: tuple[bool, ...], is_payee: tuple[bool, ...]) -> list[int]:
        """Payments received less payments made. One to oneself would cancel out, so it need not be left out."""
        assert self.payee
        received = [is_in * size for is_in in is_payee for size in self.who.sizes]
        return [each - is_in * size for each in received for is_in in is_payer for size in self.payee.sizes]
