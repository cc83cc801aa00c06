"""How long the evening takes. These are allowances for planning, not measurements."""

from msgspec.structs import replace

from staff.election.rules.entries import HouseRules
from staff.election.rules.payouts import handouts
from staff.election.rules.state import Game
from staff.election.schedule.planning import term_count

# All in seconds.
OPENING = 25 * 60  # the explanation and the envelopes
PAPERLESS_OPENING = 10 * 60
TERM_ROUTINE = 150  # calling the candidates, ballots, the count, enacting
JANKEN = 30
CHOICE = 15
DRAW = 45
TALLY_EACH = 30
RESULTS = 10 * 60
SHORTEST_SPEECH = 20
LONGEST_SPEECH = 120
_SPEECH_STEP = 5
LARGEST_TERM = 10


def opening_seconds(paperless: bool) -> int:
    return PAPERLESS_OPENING if paperless else OPENING


def closing_seconds(players: int, paperless: bool = False) -> int:
    return RESULTS if paperless else players * TALLY_EACH + RESULTS


def term_seconds(candidates: int, house: HouseRules) -> int:
    return TERM_ROUTINE + candidates * house.speech_seconds


def evening_seconds(players: int, house: HouseRules, paperless: bool = False) -> int:
    speeches = players * house.candidacies * house.speech_seconds
    around = opening_seconds(paperless) + closing_seconds(players, paperless)
    return around + term_count(players, house) * TERM_ROUTINE + speeches


def played_seconds(game: Game) -> int:
    """The evening as it turned out, with its ties, choices, draws and shortened speeches."""
    seconds = OPENING + closing_seconds(len(game.players))
    for term in game.terms:
        seconds += TERM_ROUTINE + len(term.candidates) * term.procedure.speech_seconds(game.house.speech_seconds)
        seconds += (
            JANKEN * bool(term.janken)
            + CHOICE * len(term.choices)
            + DRAW * any(each.draws for each in handouts(term.steps))
        )
    return seconds


def fitted(players: int, house: HouseRules, minutes: int, paperless: bool = False) -> HouseRules | None:
    """These rules with the longest speech that fits the time, if even the shortest does."""
    spare = minutes * 60 - evening_seconds(players, replace(house, speech_seconds=0), paperless)
    speech = spare // (players * house.candidacies) // _SPEECH_STEP * _SPEECH_STEP
    return replace(house, speech_seconds=min(speech, LONGEST_SPEECH)) if speech >= SHORTEST_SPEECH else None


def alternatives(players: int, house: HouseRules, minutes: int, paperless: bool = False) -> list[HouseRules]:
    """For each number of candidacies, the smallest terms that fit."""
    offers = []
    for candidacies in range(house.candidacies, 0, -1):
        sizes = range(house.term_size, largest_term(players) + 1)
        houses = (replace(house, candidacies=candidacies, term_size=size) for size in sizes)
        fits = (fitted(players, each, minutes, paperless) for each in houses)
        if offer := next(filter(None, fits), None):
            offers.append(offer)
    return offers


def largest_term(players: int) -> int:
    """At least half the room must be left to vote."""
    return min(LARGEST_TERM, players // 2)
