"""Laws that change later elections: `elections: one winner`, `elections: candidates vote`."""

from msgspec.structs import replace

from staff.core.text import Phrase, Text
from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.procedure import Procedure
from staff.election.cards.words import Words, quoted

# By notation: the part of the procedure that it turns on, and its wording.
_REFORMS = {
    "one winner": ("one_winner", Phrase("only first place is elected", "当選するのは1位の1人だけ")),
    "three winners": ("three_winners", Phrase("the top three are elected", "上位3人が当選する")),
    "winner first": (
        "winner_first",
        Phrase("first place's cards act first, so second place has the last word", "公約は1位の人から施行する"),
    ),
    "candidates vote": (
        "candidates_vote",
        Phrase("candidates vote too, even for themselves", "候補者も投票する（自分に入れてもよい）"),
    ),
    "short speeches": ("short_speeches", Phrase("speeches are half as long", "演説の時間は半分")),
}
_SEAT_LAWS = ("one_winner", "three_winners")
_WORDING = Phrase("From the next election, {reform}", "次の選挙から、{reform}")


class Reform(Effect, frozen=True):
    lasting = True
    name: str

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING.fill(reform=_REFORMS[self.name][1])

    def reformed(self, procedure: Procedure) -> Procedure:
        part = _REFORMS[self.name][0]
        # The newest law on the number of winners holds.
        ended = dict.fromkeys(_SEAT_LAWS, False) if part in _SEAT_LAWS else {}
        return replace(procedure, **{**ended, part: True})


def parse(words: Words) -> Effect | None:
    if not words.take("elections"):
        return None
    words.expect(":")
    for name in _REFORMS:
        if words.take(*name.split()):
            return Reform(name)
    raise words.unexpected(Text("notation.one_of", words=quoted(_REFORMS)))
