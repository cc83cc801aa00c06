"""How long the evening takes. These are allowances for planning, not measurements."""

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
LARGEST_TERM = 10


def opening_seconds(paperless: bool) -> int:
    return PAPERLESS_OPENING if paperless else OPENING


def closing_seconds(players: int, paperless: bool = False) -> int:
    return RESULTS if paperless else players * TALLY_EACH + RESULTS


def term_seconds(candidates: int, house: HouseRules) -> int:
    return TERM_ROUTINE + candidates * house.speech_seconds


def terms_seconds(terms: int, speeches: int, speech: int) -> int:
    return terms * TERM_ROUTINE + speeches * speech


def evening_seconds(players: int, house: HouseRules, paperless: bool = False) -> int:
    around = opening_seconds(paperless) + closing_seconds(players, paperless)
    return around + terms_seconds(term_count(players, house), players * house.candidacies, house.speech_seconds)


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


def largest_term(players: int) -> int:
    """At least half the room must be left to vote."""
    return min(LARGEST_TERM, players // 2)
