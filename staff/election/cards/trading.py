"""The law that lets players trade: `allow trading`."""

from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.words import Words

_WORDING = Phrase(
    "From now on, players may trade chips and cash", "これから先、プレイヤー同士でチップや現金を交換できる"
)


class AllowTrading(Effect, frozen=True):
    lasting = True
    allows_trading = True

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING


def parse(words: Words) -> Effect | None:
    if not words.take("allow"):
        return None
    words.one_of("trading")
    return AllowTrading()
