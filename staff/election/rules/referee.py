"""The way through the rules: is this entry allowed, and what game follows? `wants` says what comes next."""

from typing import Any

from staff.core.colours import Colour
from staff.core.rule import Rule, by_entry
from staff.election.cards.base import Market
from staff.election.cards.notation import make_card
from staff.election.rules import (
    attendance,
    bank,
    campaign,
    enactment,
    ending,
    evening,
    hands,
    holdings,
    inquiries,
    manual_cards,
    owed_chips,
    paperless,
    picks,
    rulings,
)
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game

_RULES: dict[type[e.Entry], Rule[Game, Any, None]] = by_entry(
    *campaign.RULES,
    *picks.RULES,
    *enactment.RULES,
    *inquiries.RULES,
    *manual_cards.RULES,
    *owed_chips.RULES,
    *holdings.RULES,
    *bank.RULES,
    *attendance.RULES,
    *evening.RULES,
    *ending.RULES,
    *rulings.RULES,
    *hands.RULES,
    *paperless.RULES,
)
ENTRY_TYPES: tuple[type[e.Entry], ...] = (e.Setup, *_RULES)


class OutsideEntry(e.Entry, frozen=True):
    """An entry about something that the rules do not keep. It brings its own check and its own effect."""

    def check(self, game: Game) -> None:
        raise NotImplementedError

    def apply(self, game: Game) -> Game:
        raise NotImplementedError


def start(setup: e.Setup) -> Game:
    prices = (setup.house.opening_price,) * len(Colour)
    return Game(
        setup=setup,
        deck={spec.id: make_card(spec) for spec in setup.deck},
        players={entrant.number: attendance.new_player(entrant) for entrant in setup.players},
        present=frozenset(entrant.number for entrant in setup.players),
        market=Market(prices, prices),
        upcoming=setup.schedule,
        title=setup.title,
        in_lobby=setup.paperless,
        unpledged={spec.id: spec.copies for spec in setup.deck},
        dealt={share.player: share.cards for share in setup.hands},
    )


def check(game: Game, entry: e.Entry) -> None:
    """Raise a `Refusal` if the entry is not allowed now."""
    if isinstance(entry, OutsideEntry):
        entry.check(game)
        return
    paperless.check_kind_of_game(game, entry)
    _RULES[type(entry)].check(game, entry)
    if isinstance(entry, e.Ruling):
        rulings.check_reason(entry)


def apply(game: Game, entry: e.Entry) -> Game:
    """The game after an allowed entry. Replay calls only this, so a stricter check cannot lock an old file."""
    if isinstance(entry, OutsideEntry):
        return entry.apply(game)
    after = _RULES[type(entry)].apply(game, entry)
    if isinstance(entry, e.Ruling) and not rulings.only_confirms(game, entry):
        return rulings.recorded(after, entry)
    return after


def enter(game: Game, *entries: e.Entry) -> Game:
    """Check and apply each entry in turn."""
    for entry in entries:
        check(game, entry)
        game = apply(game, entry)
    return game


def announced(game: Game) -> dict[str, Any]:
    """What the room has been told, kept beside each entry as a witness for `staff check`."""
    outcome: dict[str, Any] = {
        "winners": list(game.terms[-1].winners) if game.terms else [],
        "prices": list(game.prices),
        "laws": [law.card.id for law in game.laws],
    }
    if game.finished:
        outcome["results"] = [[row.player.number, row.rank, row.score] for row in standings(game).rows]
    return outcome
