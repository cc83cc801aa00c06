"""How an election is held. Laws can change it for the terms after their own."""

from msgspec import Struct

SEATS = 2


class Procedure(Struct, frozen=True):
    one_winner: bool = False
    winner_first: bool = False
    candidates_vote: bool = False
    short_speeches: bool = False
    three_winners: bool = False

    @property
    def seats(self) -> int:
        return 1 if self.one_winner else 3 if self.three_winners else SEATS

    def speech_seconds(self, usual: int) -> int:
        return -(-usual // 2) if self.short_speeches else usual


USUAL = Procedure()
