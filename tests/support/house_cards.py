"""Random cards from the whole grammar, and a scorer for them that shares no code with the rules."""

import copy
import operator
from typing import NamedTuple

from staff.election.cards.base import CardSpec

NAMES = ["red", "yellow", "green", "blue", "white", "pink"]
JAPANESE = dict(zip(NAMES, ["赤", "黄", "緑", "青", "白", "ピンク"], strict=True)) | {
    **{"dearest": "一番高い色", "cheapest": "一番安い色", "random": "ランダム", "chosen": "選んだ色"},
    **{"proposer": "公約した人", "winners": "当選者", "losers": "落選者", "everyone": "全員", "backers": "支持者"},
    **{"own backers": "自分の支持者", "richest": "首位", "poorest": "最下位"},
    **{"chips": "チップ", "colours": "色数", "sets": "セット", "cash": "現金", "wins": "当選回数", "votes": "得票"},
}
TESTS = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}
PEOPLE = ["proposer", "winners", "losers", "everyone", "backers", "richest", "poorest", "holders", "holders"]
TALLIES = ["chips", "colours", "sets", "cash", "wins", "votes"]


class HouseCard(NamedTuple):
    # None for at once, 0 for each term, or the terms to wait.
    when: int | None
    test: tuple | None
    changes: list
    english: str
    japanese: str


def random_card(rng):
    when = rng.choice([None, None, None, None, 0, 1, 2])
    picked = ["random", "chosen"] if when is None else ["random"]

    def colour(*also):
        return rng.choice([*NAMES[:4], *picked, *also])

    def who():
        word = rng.choice(PEOPLE + ["own backers"] * (when is None))
        return f"holders of {colour('dearest', 'cheapest')}" if word == "holders" else word

    def ja(word):
        return f"{JAPANESE[word.split()[-1]]}を持つ人" if word.startswith("holders") else JAPANESE[word]

    def change():
        kind, one, n = rng.choice(["+", "=", "cash", "per", "pays", "gets", "loses", "draws"]), who(), rng.randint(1, 3)
        amount, c = rng.choice([-7, -2, 3, 11]), colour("dearest", "cheapest")
        if kind == "+":
            return (kind, c, amount), f"{c} {amount:+}", f"{ja(c)}{amount:+}"
        if kind == "=":
            return (kind, c, amount), f"{c} = {amount}", f"{ja(c)}={amount}"
        if kind == "cash":
            return (kind, one, amount), f"{one} cash {amount:+}", f"{ja(one)}は現金{amount:+}"
        if kind == "per":
            what, rate = rng.choice([c, c, rng.choice(TALLIES)]), rng.choice([-1, 1])
            return (
                (kind, one, rate, what),
                f"{one} cash {rate:+} per {what}",
                f"{ja(one)}は{ja(what)}につき現金{rate:+}",
            )
        if kind == "pays":
            other = who()
            return (kind, one, n, other), f"{one} pays {other} {n}", f"{ja(one)}は{ja(other)}に{n}払う"
        if kind == "draws":
            return (kind, one, 1), f"{one} draws 1", f"{ja(one)}は1枚引く"
        c, verb = colour(), {"gets": "もらう", "loses": "失う"}[kind]
        return (kind, one, n, c), f"{one} {kind} {n} {c}", f"{ja(one)}は{ja(c)}を{n}枚{verb}"

    changes, english, japanese = zip(*(change() for _ in range(rng.choice([1, 1, 2, 3]))), strict=True)
    english, japanese = ", ".join(english), "、".join(japanese)
    test = (
        (colour("dearest", "cheapest"), rng.choice(list(TESTS)), rng.choice([3, 10, 10, 13]))
        if rng.random() < 0.3
        else None
    )
    if test:
        english = "if price {} {} {} then ".format(*test) + english
        japanese = f"{ja(test[0])}の価格が{test[2]}{ {'=': '', '>=': '以上', '<=': '以下'}[test[1]] }なら、{japanese}"
    if when is not None:
        english = (f"in {when} terms: " if when else "each term: ") + english
        japanese = (f"{when}期後: " if when else "毎期: ") + japanese
    return HouseCard(when, test, list(changes), english, japanese)


class Table:
    """What is really in the room. The laws for the end are `bonus(table, player)`."""

    def __init__(self, chips):
        self.chips, self.prices = {player: list(held) for player, held in chips.items()}, [10] * 6
        self.cash, self.wins, self.votes = (dict.fromkeys(chips, 0) for _ in range(3))
        self.left, self.laws, self.bonuses = set(), [], []

    def score(self, player):
        worth = sum(map(operator.mul, self.chips[player], self.prices))
        return worth + self.cash[player] + sum(bonus(self, player) for bonus in self.bonuses)

    def count(self, player, what):
        held = self.chips[player]
        if isinstance(what, list):
            return sum(held[colour] for colour in what)
        found = [sum(held), sum(map(bool, held)), min(held), self.cash[player], self.wins[player], self.votes[player]]
        return found[TALLIES.index(what)]

    def act(self, card, proposer, election, picks, draw):
        """`election` is the winners, the losers and the ballots. Gives the table before the card and each payout."""
        before, (winners, losers, ballots), seen = copy.deepcopy(self), election, []
        here = [player for player in self.chips if player not in self.left]

        def colours(word):
            if word in ("dearest", "cheapest"):
                mark = (max if word == "dearest" else min)(before.prices)
                return [colour for colour in range(6) if before.prices[colour] == mark]
            return [picks[word] if word in picks else NAMES.index(word)]

        def people(word):
            if word in ("richest", "poorest"):
                mark = (max if word == "richest" else min)(map(before.score, here))
                return [player for player in here if before.score(player) == mark]
            if word.startswith("holders"):
                return [player for player in here if before.count(player, colours(word.split()[-1]))]
            if word.endswith("backers"):
                return [voter for voter in ballots if ballots[voter] in ([proposer] if "own" in word else winners)]
            return {"proposer": [proposer], "winners": winners, "losers": losers, "everyone": here}[word]

        if card.test and not TESTS[card.test[1]](self.prices[colours(card.test[0])[0]], card.test[2]):
            return before, seen
        for kind, subject, n, *rest in card.changes:
            if kind in ("+", "="):
                for colour in colours(subject):
                    self.prices[colour] = n + (self.prices[colour] if kind == "+" else 0)
                continue
            seen.append(copy.deepcopy(self))
            for player in people(subject):
                if kind == "cash":
                    self.cash[player] += n
                elif kind == "per":
                    self.cash[player] += n * self.count(player, rest[0] if rest[0] in TALLIES else colours(rest[0]))
                elif kind == "pays":
                    for payee in set(people(rest[0])) - {player}:
                        self.cash[player], self.cash[payee] = self.cash[player] - n, self.cash[payee] + n
                elif kind == "draws":
                    self.chips[player] = list(map(operator.add, self.chips[player], draw(player)))
                else:
                    [colour] = colours(rest[0])
                    self.chips[player][colour] = max(0, self.chips[player][colour] + (n if kind == "gets" else -n))
        return before, seen


PARTS = (
    *("richest pays poorest 7", "poorest gets 2 random", "holders of red lose 1 red", "holders of chosen cash +4"),
    *("own backers cash +5", "own backers draw 1", "everyone cash +1 per green", "backers pay proposer 1"),
    *("random +5", "if price red >= 12 then red = 5, losers cash +2", "in 1 term: red -3, richest cash -4"),
    *("each term: random +1, poorest draws 1", "proposer cash +1 per vote"),
)
HOUSE = tuple(CardSpec(f"house{number}", effect, 50) for number, effect in enumerate(PARTS))
