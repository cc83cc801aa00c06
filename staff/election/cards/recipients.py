"""The words for people: `proposer`, `everyone`, `own backers`, `richest`, `holders of red`."""

from msgspec import Struct

from staff.core.colours import PerColour
from staff.core.text import Language, Phrase
from staff.election.cards.base import Turn
from staff.election.cards.groups import Crowd, Group
from staff.election.cards.targets import EXTREMES, PICKED, Target, colours_of
from staff.election.cards.words import Words

_WORDINGS = {
    "proposer": Phrase("the proposer", "公約した人"),
    "winners": Phrase("each winner of the election", "その期の当選者"),
    "losers": Phrase("each loser of the election", "その期の落選者"),
    "everyone": Phrase("everyone", "全員"),
    "backers": Phrase("everyone who voted for a winner", "当選者に投票した人"),
    "own": Phrase("everyone who voted for the proposer", "公約した人に投票した人"),
    "richest": Phrase("the richest player", "得点が首位の人"),
    "poorest": Phrase("the poorest player", "得点が最下位の人"),
    "holders": Phrase("everyone who holds {colour}", "{colour}を持っている人"),
}
_CROWDS: dict[str, Crowd] = {"everyone": "everyone", "backers": "backers", "richest": "richest", "poorest": "poorest"}


class Who(Struct, frozen=True):
    """`word` is the first of its words."""

    word: str
    colour: Target | None = None

    @property
    def targets(self) -> tuple[Target, ...]:
        return () if self.colour is None else (self.colour,)

    @property
    def is_looked_up(self) -> bool:
        return self.word in ("own", "richest", "poorest", "holders")

    def worded(self, language: Language) -> str:
        return _WORDINGS[self.word].fill(colour=self.colour).worded(language)

    def group(self, turn: Turn, prices: PerColour) -> Group:
        if self.colour is not None:
            return Group(crowd="holders", colours=colours_of(self.colour, prices, turn.picks))
        if self.word == "own":
            return Group(crowd="own_backers", candidate=turn.proposer)
        players = {"proposer": (turn.proposer,), "winners": turn.winners, "losers": turn.losers}.get(self.word, ())
        return Group(players, _CROWDS.get(self.word))


def parse(words: Words) -> Who | None:
    if words.peek() not in _WORDINGS:
        return None
    word = words.one_of(*_WORDINGS)
    if word == "holders":
        words.expect("of")
        return Who(word, words.target(*EXTREMES, *PICKED))
    if word == "own":
        words.expect("backers")
    return Who(word)
