"""The built-in deck."""

from staff.election.cards.base import CardSpec
from staff.election.colours import Colour
from staff.text import Language, Phrase

HAND_SIZE = 12
FEWEST_CARDS_EACH = 4

_NONE = Phrase("", "")
_TREND = Phrase("{colour} trend", "{colour}の動向")
_REWARD = Phrase("{colour} reward", "{colour}の報奨")
_HANDOUTS = Phrase("handouts", "給付")
_TRADING = Phrase("trading", "交換")

# (effect, share of the deck, topic). Each is made once for every colour, so that none is favoured.
# Group n holds cards n1 to n6 in the order of the colours: 11 is red, 14 is blue.
_FOR_EACH_COLOUR = (
    ("{colour} +2, {rival} -2", 3, _NONE),
    ("{colour} +5", 3, _NONE),
    ("{colour} +10", 2, _NONE),
    ("{colour} -5", 2, _NONE),
    ("{colour} = 0", 1, _NONE),
    ("swap {colour} {neighbour}", 1, _NONE),
    ("each term: {colour} +1", 1, _TREND),
    ("at end: if {colour} = 0 then +15", 1, _REWARD),
    ("at end: if {colour} >= 3 then +10", 1, _REWARD),
)
# Cards 1 to 5. The draws share a topic, so that they replace each other and the bank lasts.
_COLOURLESS = (
    ("repeal", 5, _NONE),
    ("each term: backers draw 1", 2, _HANDOUTS),
    ("proposer cash +10", 4, _NONE),
    ("proposer cash +20", 2, _NONE),
    ("allow trading", 1, _TRADING),
)


def built_in_deck(players: int, language: Language = "en") -> tuple[CardSpec, ...]:
    """A dozen or so cards a player, in the same mix at any head count."""
    cards = [(number, *card) for number, card in enumerate(_COLOURLESS, start=1)]
    for group, (effect, share, topic) in enumerate(_FOR_EACH_COLOUR, start=1):
        for colour in Colour:
            names = {"colour": colour.key, "neighbour": _along(colour, 1), "rival": _along(colour, 4)}
            cards.append((group * 10 + colour + 1, effect.format(**names), share, topic.fill(colour=colour)))
    scale = players * HAND_SIZE / sum(share for _, _, share, _ in cards)
    return tuple(
        CardSpec(str(number), effect, max(1, round(share * scale)), topic.worded(language))
        for number, effect, share, topic in cards
    )


def _along(colour: Colour, steps: int) -> str:
    return Colour((colour + steps) % len(Colour)).key
