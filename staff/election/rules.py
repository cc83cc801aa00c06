"""The way through the rules: is this entry allowed, and what game follows? `wants` says what comes next."""

from collections.abc import Callable
from typing import Any

from staff.election import attendance, bank, campaign, enactment, ending, holdings, manual_cards, rulings
from staff.election import entries as e
from staff.election.cards.base import Market
from staff.election.cards.notation import make_card
from staff.election.colours import Colour
from staff.election.scoring import standings
from staff.election.state import Game

_RULES: dict[type[e.Entry], tuple[Callable[[Game, Any], None], Callable[[Game, Any], Game]]] = {
    e.OpenTerm: (campaign.check_open, campaign.apply_open),
    e.Pledge: (campaign.check_pledge, campaign.apply_pledge),
    e.HandIn: (campaign.check_hand_in, campaign.apply_hand_in),
    e.DropOut: (campaign.check_drop_out, campaign.apply_drop_out),
    e.Count: (campaign.check_count, campaign.apply_count),
    e.Janken: (campaign.check_janken, campaign.apply_janken),
    e.KeepWinners: (campaign.check_winners, campaign.apply_winners),
    e.KeepProcedure: (campaign.check_procedure, campaign.apply_procedure),
    e.PickOrder: (enactment.check_pick_order, enactment.apply_pick_order),
    e.PickOption: (enactment.check_pick_option, enactment.apply_pick_option),
    e.Enact: (enactment.check_enact, enactment.apply_enact),
    e.Settle: (manual_cards.check_settle, manual_cards.apply_settle),
    e.CountChips: (holdings.check_count_chips, holdings.apply_count_chips),
    e.Drew: (holdings.check_share, holdings.apply_share),
    e.Paid: (holdings.check_share, holdings.apply_share),
    e.Levy: (bank.check_levy, holdings.apply_levy),
    e.Join: (attendance.check_join, attendance.apply_join),
    e.SetPresence: (attendance.check_presence, attendance.apply_presence),
    e.CheckIn: (attendance.check_check_in, attendance.apply_check_in),
    e.Rename: (attendance.check_rename, attendance.apply_rename),
    e.Reschedule: (attendance.check_reschedule, attendance.apply_reschedule),
    e.EndEarly: (ending.check_end_early, ending.apply_end_early),
    e.Finish: (ending.check_finish, ending.apply_finish),
    e.FinalJanken: (ending.check_final_janken, ending.apply_final_janken),
    e.SetPrice: (rulings.check_set_price, rulings.apply_set_price),
    e.Adjust: (rulings.check_adjust, rulings.apply_adjust),
    e.Trade: (rulings.check_trade, rulings.apply_trade),
    e.Abolish: (rulings.check_abolish, rulings.apply_abolish),
    e.Reinstate: (rulings.check_reinstate, rulings.apply_reinstate),
    e.JudgeContradiction: (rulings.check_judgement, rulings.apply_judgement),
    e.NameWinners: (campaign.check_winners, campaign.apply_winners),
    e.AllowCard: (rulings.check_allow_card, rulings.apply_allow_card),
}
ENTRY_TYPES: tuple[type[e.Entry], ...] = (e.Setup, *_RULES)


def start(setup: e.Setup) -> Game:
    prices = (setup.house.opening_price,) * len(Colour)
    return Game(
        setup=setup,
        deck={spec.id: make_card(spec) for spec in setup.deck},
        players={entrant.number: attendance.new_player(entrant) for entrant in setup.players},
        present=frozenset(entrant.number for entrant in setup.players),
        market=Market(prices, prices),
        upcoming=setup.schedule,
        unpledged={spec.id: spec.copies for spec in setup.deck},
    )


def check(game: Game, entry: e.Entry) -> None:
    """Raise a `Refusal` if the entry is not allowed now."""
    _RULES[type(entry)][0](game, entry)
    if isinstance(entry, e.Ruling):
        rulings.check_reason(entry)


def apply(game: Game, entry: e.Entry) -> Game:
    """The game after an allowed entry. Replay calls only this, so a stricter check cannot lock an old file."""
    after = _RULES[type(entry)][1](game, entry)
    if isinstance(entry, e.Ruling) and not rulings.only_confirms(game, entry):
        return rulings.recorded(after, entry)
    return after


def enter(game: Game, *entries: e.Entry) -> Game:
    """Check and apply each entry in turn."""
    for entry in entries:
        check(game, entry)
        game = apply(game, entry)
    return game


def format_of(entry: e.Entry) -> int:
    """The oldest file format that can hold the entry."""
    forgoes = isinstance(entry, e.Enact) and any(value == e.FORGONE for _, value in entry.choices)
    return 2 if forgoes or isinstance(entry, e.Settle) else 1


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
