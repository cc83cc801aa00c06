"""Making a new game. Everything random is drawn here and stored, so a file never depends on a generator."""

import math
import random
from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.text import Language, Refusal
from staff.election.cards.base import CardSpec
from staff.election.decks import FEWEST_CARDS_EACH, built_in_deck
from staff.election.rules import bank
from staff.election.rules.attendance import FEWEST_PLAYERS, MOST_PLAYERS
from staff.election.rules.entries import ChipMode, Entrant, HouseRules, Setup
from staff.election.rules.evening import SPEECH_RANGE
from staff.election.rules.player import UNNAMED
from staff.election.schedule.planning import plan_schedule
from staff.election.schedule.timing import largest_term


def check_head_count(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refusal("setup.head_count", count=players, least=FEWEST_PLAYERS, most=MOST_PLAYERS)


def check_house(players: int, house: HouseRules) -> None:
    for flag, value, least, most in (
        ("--start-price", house.opening_price, -9_999, 9_999),
        ("--start-chips", house.starting_chips, 1, 100),
        ("--candidates", house.term_size, 4, largest_term(players)),
        ("--candidacies", house.candidacies, 1, 3),
        ("--speech", house.speech_seconds, *SPEECH_RANGE),
    ):
        if not least <= value <= most:
            raise Refusal("setup.out_of_range", flag=flag, value=value, least=least, most=most)


def unnamed_players(count: int, language: Language) -> list[Entrant]:
    check_head_count(count)
    return [Entrant(number, UNNAMED.fill(number=number).worded(language)) for number in range(1, count + 1)]


def new_game(
    entrants: Sequence[Entrant],
    *,
    seed: int,
    house: HouseRules,
    language: Language = "en",
    chip_mode: ChipMode = "counted",
    deck: Sequence[CardSpec] | None = None,
    bank_size: int | None = None,
) -> Setup:
    players = len(entrants)
    check_head_count(players)
    check_house(players, house)
    deck = built_in_deck(players) if deck is None else deck
    cards, needed = sum(card.copies for card in deck), players * max(FEWEST_CARDS_EACH, 2 * house.candidacies)
    if cards < needed:
        raise Refusal("setup.deck_too_small", cards=cards, players=players, needed=needed)

    rng = random.Random(seed)
    schedule = plan_schedule([entrant.number for entrant in entrants], house, rng)
    if bank_size is None:
        bank_size = bank.chips_needed(players, len(schedule), deck, house)
    if bank_size < (least := math.ceil(players * house.starting_chips / len(Colour))):
        raise Refusal("setup.bank_too_small", bank=bank_size, least=least)
    if chip_mode == "dealt":
        envelopes = bank.deal((bank_size,) * len(Colour), players, house.starting_chips, rng)
        entrants = [replace(entrant, envelope=chips) for entrant, chips in zip(entrants, envelopes, strict=True)]
    return Setup(language, seed, chip_mode, bank_size, tuple(entrants), tuple(deck), schedule, house)
