"""What staff are about to do with a claim."""

from staff.core.text import Text
from staff.election.claims.listing import verdict_text
from staff.election.claims.review import Review
from staff.election.views.narration import chips_text


def decision_text(review: Review, accept: bool) -> Text:
    key = "phones.will_accept" if accept else "phones.will_reject"
    return Text(key, player=review.player, chips=chips_text(review.claim.chips), verdict=verdict_text(review))
