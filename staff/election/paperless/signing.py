"""Which member of a team sent what. Only that team's own pages are told."""

from msgspec.structs import replace

from staff.core.questions import Question, Value
from staff.election.paperless import posts as p
from staff.election.paperless.ledger import Writing
from staff.election.paperless.state import Party
from staff.election.rules.wants import Want, WantOption

_SIGNED = (p.Chose, p.Voted, p.Offered, p.OfferClosed, p.Decided)


class Signed(Writing):
    """A writing for one member, whose answers carry their own seat."""

    def __init__(self, writing: Writing, member: str) -> None:
        super().__init__(writing._ledger, writing.file)
        self._member = member

    def post(self, *posts: p.Post) -> None:
        super().post(*(replace(each, member=self._member) if isinstance(each, _SIGNED) else each for each in posts))


def decided(party: Party, player: int, question: Question[Want], value: Value) -> p.Decided:
    want = question.want
    card, copy = (want.choice.card.id, want.choice.copy) if isinstance(want, WantOption) else ("", 1)
    return p.Decided(party.marks.opening, party.seats[player], card, copy, str(value))
