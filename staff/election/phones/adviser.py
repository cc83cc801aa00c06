"""Keeping what is dear to work out while the market and the holdings stay the same, as through most of a term."""

from staff.election.phones.advice import Forecast, uncounted
from staff.election.phones.appeal import Appeal, appeal
from staff.election.phones.gains import Setting
from staff.election.rules.state import Game
from staff.election.rules.term import Term

_Pledge = tuple[int, tuple[str, ...]]


class Adviser:
    def __init__(self) -> None:
        self._facts: tuple[object, ...] = ()
        self._setting: Setting | None = None
        self._forecasts: dict[_Pledge, Forecast] = {}
        self._appeals: dict[_Pledge, Appeal] = {}

    def _election(self, game: Game) -> tuple[Setting, Term]:
        game, term = uncounted(game)
        rules = (game.judgements, game.house, bool(game.upcoming))
        facts = (game.market, game.players, game.present, game.terms, game.transfers, rules)
        if facts != self._facts or self._setting is None:
            self._facts, self._setting, self._forecasts, self._appeals = facts, Setting(game, term), {}, {}
        return self._setting, term

    def forecasts(self, game: Game) -> dict[int, Forecast]:
        """By candidate, for those who have pledged, until the winners are known."""
        if game.open_term is None or game.open_term.winners:
            return {}
        pledges, election = game.open_term.pledges.items(), self._election(game)
        for pledge in pledges:
            if pledge not in self._forecasts:
                self._forecasts[pledge] = Forecast(*election, *pledge)
        return {pledge[0]: self._forecasts[pledge] for pledge in pledges}

    def appeal(self, game: Game, candidate: int, only_if_kept: bool) -> Appeal | None:
        """For a candidate who has pledged in the open term."""
        pledge, election = (candidate, game.terms[-1].pledges[candidate]), self._election(game)
        if not (only_if_kept or pledge in self._appeals):
            self._appeals[pledge] = appeal(*election, *pledge)
        return self._appeals.get(pledge)
