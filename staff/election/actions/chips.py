"""Chips and cards that change hands on paper."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.amendments import AmendChips
from staff.election.actions.base import Action, Chips, Number
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules.holdings import latest_draw_term
from staff.election.rules.state import Game
from staff.journal.previews import Choice, Preview


class Holding(Action, frozen=True):
    player: Number
    chips: Chips
    sheet_total: Number | None = None

    def entries(self, game: Game) -> Sequence[e.Entry]:
        # Once the scores are fixed, a holding changes only through an amendment, which shows what it does to the ranks.
        if game.finished:
            raise Refusal("chips.after_finish", number=self.player)
        return [e.CountChips(self.player, self.chips, self.sheet_total)]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        if game.finished:
            return AmendChips(self.player, self.chips, self.sheet_total).preview(game_file, game)
        return super().preview(game_file, game)


class Drew(Action, frozen=True):
    player: Number
    chips: Chips
    term: Number | None = None

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.Drew(latest_draw_term(game) if self.term is None else self.term, self.player, self.chips)]


class Levy(Action, frozen=True):
    each: Number

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.Levy(self.each)]


class Paid(Action, frozen=True):
    player: Number
    chips: Chips

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.Paid(self.player, self.chips)]


class Settle(Action, frozen=True):
    """An owed card has been carried out by rulings."""

    term: Number
    player: Number
    card: str
    for_good: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.Settle(self.term, self.player, self.card, self.for_good)]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        shown = super().preview(game_file, game)
        effect = game.card(self.card).effect
        can_end = effect.manual and effect.lasting and not self.for_good
        return replace(shown, choices=[Choice(Text("host.for_good"), replace(self, for_good=True))] * can_end)


class SettleChips(Action, frozen=True):
    """The chips that an amendment made owing have changed hands."""

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.SettleChips()]
