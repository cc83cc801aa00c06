"""The whole evening as JSON. Scripts rely on these keys: add to them freely, but raise `FORMAT` to change one."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from msgspec.structs import asdict

from staff.core.colours import by_name
from staff.core.text import Language, Text, snake_case
from staff.election.cards.base import Card, Law
from staff.election.exports.chronicle import Chronicle, Spell, candidacies, ending_text
from staff.election.rules.entries import Ruling
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.data import (
    ByColour,
    PlayersData,
    StandingsData,
    StatusData,
    players_data,
    standings_data,
    status_data,
)
from staff.election.views.enactment_steps import consequences
from staff.election.views.narration import describe
from staff.locale import say

FORMAT = 1


class _Step(TypedDict):
    card: str
    player: int | None
    before: ByColour
    after: ByColour
    made: str | None
    abolished: list[str]
    text: str


class _Candidacy(TypedDict):
    player: int
    pledges: Sequence[str]
    votes: int | None
    place: int | None
    elected: bool


class _Term(TypedDict):
    term: int
    candidates: list[_Candidacy]
    winners: Sequence[int]
    janken: Sequence[object]
    named_by_staff: bool
    enacted: bool
    steps: list[_Step]


class _Prices(TypedDict):
    term: int
    prices: ByColour


class _Ending(TypedDict):
    term: int
    how: str
    card: str | None
    player: int | None
    text: str


class _Spell(TypedDict):
    law: str
    card: str
    proposer: int | None
    term: int
    reinstated: bool
    in_force: bool
    ended: _Ending | None


class _Ruling(TypedDict):
    term: int
    kind: str
    reason: str
    text: str


class _Card(TypedDict):
    card: str
    title: str
    wording: str
    effect: str
    lasting: bool
    topic: str


class _Results(StatusData, StandingsData, PlayersData):
    staff_export: str
    format: int
    frozen: bool
    notice: str | None
    language: Language
    chip_mode: str
    house_rules: dict[str, object]
    term_history: list[_Term]
    price_history: list[_Prices]
    law_history: list[_Spell]
    rulings: list[_Ruling]
    cards: list[_Card]
    log: Sequence[Mapping[str, object]]


def results_json(evening: Chronicle, log: Sequence[Mapping[str, Any]], language: Language, is_frozen: bool) -> bytes:
    game = evening.game
    pledged = {card for term in game.terms for cards in term.pledges.values() for card in cards}
    data: _Results = {
        "staff_export": "election",
        "format": FORMAT,
        "frozen": is_frozen,
        "notice": say(Text("export.frozen"), language) if is_frozen else None,
        "language": language,
        "chip_mode": game.setup.chip_mode,
        "house_rules": asdict(game.house),
        **status_data(game),
        **standings_data(game, evening.table),
        **players_data(game),
        "term_history": [_term(game, term, language) for term in game.terms],
        "price_history": [{"term": term, "prices": by_name(prices)} for term, prices in enumerate(evening.prices)],
        "law_history": [_spell(game, spell, language) for spell in evening.laws],
        "rulings": [_ruling(game, term, ruling, language) for term, ruling in game.rulings],
        "cards": [_card(card, language) for card in game.deck.values() if card.id in pledged],
        "log": log,
    }
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def _term(game: Game, term: Term, language: Language) -> _Term:
    return {
        "term": term.number,
        "candidates": [
            {"player": c.player, "pledges": c.pledges, "votes": c.votes, "place": c.place, "elected": c.elected}
            for c in candidacies(term)
        ],
        "winners": term.winners,
        "janken": term.janken,
        "named_by_staff": bool(term.named_winners),
        "enacted": term.enacted,
        "steps": [_step(game, step, language) for step in term.steps],
    }


def _step(game: Game, step: Step, language: Language) -> _Step:
    return {
        "card": step.card.id,
        "player": step.player,
        "before": by_name(step.before),
        "after": by_name(step.after),
        "made": _law_id(step.made) if step.made else None,
        "abolished": [_law_id(law) for law in step.abolished],
        "text": say(consequences(game, step), language),
    }


def _law_id(law: Law) -> str:
    return f"{law.term}.{law.serial}"


def _spell(game: Game, spell: Spell, language: Language) -> _Spell:
    ended: _Ending | None = None
    if ending := spell.ending:
        ended = {
            "term": ending.term,
            "how": ending.how,
            "card": ending.step.card.id if ending.step else None,
            "player": ending.step.player if ending.step else None,
            "text": say(ending_text(game, ending), language),
        }
    return {
        "law": _law_id(spell.law),
        "card": spell.law.card.id,
        "proposer": spell.law.proposer,
        "term": spell.since,
        "reinstated": spell.reinstated,
        "in_force": ended is None,
        "ended": ended,
    }


def _ruling(game: Game, term: int, ruling: Ruling, language: Language) -> _Ruling:
    text = say(describe(ruling, game), language)
    return {"term": term, "kind": snake_case(type(ruling).__name__), "reason": ruling.reason, "text": text}


def _card(card: Card, language: Language) -> _Card:
    return {
        "card": card.id,
        "title": say(card.title, language),
        "wording": say(card.wording, language),
        "effect": card.spec.effect,
        "lasting": card.effect.lasting,
        "topic": say(card.topic, language),
    }
