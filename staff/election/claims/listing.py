"""The waiting claims for the scribe, beside what the tool believes."""

from collections.abc import Iterator
from typing import TypedDict

from staff.core.colours import PerColour, by_name
from staff.core.text import Language, Text
from staff.election.claims.review import Review, Reviews, Source, Verdict, missing, waiting
from staff.election.rules.holdings import Certainty, certainty
from staff.election.rules.state import Game
from staff.election.views.data import ByColour, PersonData, person_data
from staff.election.views.narration import chips_text
from staff.locale import say

_REPORTS_SHOWN = 12
HEADING: list[object] = [Text(f"phones.{column}") for column in ("player", "reported", "believed", "verdict")]


class ClaimData(PersonData):
    by: Source
    chips: ByColour
    believed: ByColour | None
    certainty: Certainty
    verdict: Verdict
    doubt: str | None


class ClaimsData(TypedDict):
    claims: list[ClaimData]
    missing: list[int]


class ClaimCounts(TypedDict):
    waiting: int
    matching: int


def _numbers(chips: PerColour) -> str:
    return " ".join(map(str, chips))


def verdict_text(review: Review) -> Text:
    verdict = Text(f"phones.verdict_{review.verdict}", doubt=review.doubt)
    return Text("phones.by_helper", verdict=verdict) if review.claim.source == "helper" else verdict


def claim_cells(game: Game, review: Review) -> list[object]:
    believed = review.player.holding.chips
    about = "~" if certainty(game, review.player) == "estimate" else ""
    belief = about + _numbers(believed) if believed else "?"
    return [review.player, _numbers(review.claim.chips), belief, verdict_text(review)]


def claim_counts(reviews: Reviews) -> ClaimCounts:
    verdicts = [review.verdict for review in waiting(reviews)]
    return {"waiting": len(verdicts), "matching": verdicts.count("match")}


def claims_data(game: Game, reviews: Reviews, language: Language) -> ClaimsData:
    return {
        "claims": [
            {
                **person_data(review.player),
                "by": review.claim.source,
                "chips": by_name(review.claim.chips),
                "believed": by_name(review.player.holding.chips) if review.player.holding.chips else None,
                "certainty": certainty(game, review.player),
                "verdict": review.verdict,
                "doubt": say(review.doubt, language) if review.doubt else None,
            }
            for review in waiting(reviews)
        ],
        "missing": missing(game, reviews),
    }


def waiting_lines(reviews: Reviews) -> Iterator[Text]:
    """With their chips, since a finished game no longer lists them."""
    reports = waiting(reviews)
    for review in reports[:_REPORTS_SHOWN]:
        chips = chips_text(review.claim.chips)
        yield Text("owed.report", player=review.player, chips=chips, verdict=verdict_text(review))
    if more := reports[_REPORTS_SHOWN:]:
        yield Text("owed.more_reports", players=[review.player.number for review in more])
