"""From a deck's `effect` column to an effect. The text is parsed, never run."""

from functools import lru_cache

from staff.core.text import Refusal, Text
from staff.election.cards import (
    bonuses,
    clauses,
    dividends,
    draws,
    elections,
    exchanges,
    limits,
    manual,
    repeal,
    trading,
)
from staff.election.cards.base import Card, CardSpec, Effect
from staff.election.cards.words import Words

LONGEST_EFFECT = 200

# `dividends` takes every `at end:`, and `clauses` every `each term:`, that no family before it has claimed.
FAMILIES = (bonuses, exchanges, dividends, draws, clauses, limits, elections, manual, repeal, trading)


@lru_cache(maxsize=4096)
def parse_effect(notation: str) -> Effect:
    if len(notation) > LONGEST_EFFECT:
        raise Refusal("notation.too_long", limit=LONGEST_EFFECT)
    words = Words(notation)
    for family in FAMILIES:
        effect: Effect | None = family.parse(words)
        if effect:
            words.end()
            return effect
    raise words.unexpected(Text("notation.an_effect"))


def make_card(spec: CardSpec) -> Card:
    return Card(spec, parse_effect(spec.effect))
