"""What `--deck` and `--like` name: a built-in deck, a file, a file on top of another deck, or an earlier game's box."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import fold, shortened
from staff.core.text import Refusal, Text
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import parse_effect
from staff.election.decks import DECKS, FEWEST_CARDS_EACH, HAND_SIZE, built_in_deck
from staff.election.decks.growing import extended, topped_up
from staff.election.inputs.deck import Deck, read_deck
from staff.election.rules.entries import HouseRules, Setup
from staff.election.views.lookup import card_key
from staff.formats.tables.reading import Reading

_SHOWN = 5


class DeckChoice(Struct, frozen=True):
    """A deck before the head count is known."""

    # A built-in deck. Empty for the usual one: an earlier game's, or else the standard. None if `own` is all.
    base: str | None = ""
    own: Deck | None = None
    # Where `own` was read from.
    file: str = ""

    @property
    def is_the_usual(self) -> bool:
        return self.base == ""


def read_choice(typed: str, reading: Reading, read: Callable[[Path, Reading], Deck] = read_deck) -> DeckChoice:
    """A built-in deck by its name, unless a file has that name. `simple+mine.csv` is both, and so is `+mine.csv`."""
    if fold(typed) in DECKS and not Path(typed).is_file():
        return DeckChoice(fold(typed))
    base, plus, file = typed.replace("＋", "+", 1).partition("+")
    has_base = plus and fold(base) in ("", *DECKS) and not Path(typed).exists()
    file = file if has_base else typed
    if not Path(file).suffix and not Path(file).exists():
        raise Refusal("deck.unknown", typed=shortened(typed), names=list(DECKS))
    return DeckChoice(fold(base) if has_base else None, read(Path(file), reading), file)


def deck_for(choice: DeckChoice, players: int, usual: Sequence[CardSpec] = ()) -> Deck:
    """`usual` stands in for the standard deck."""
    if choice.own and choice.base is None:
        return choice.own
    name = choice.base or ("" if usual else "standard")
    cards = built_in_deck(players, name) if name else tuple(usual)
    if not choice.own:
        return Deck(cards, extends=name)
    added = [_in_place_of(cards, card, choice.file) for card in choice.own.cards]
    return replace(choice.own, cards=extended(cards, added), extends=name, added=tuple(card.id for card in added))


def _in_place_of(deck: Sequence[CardSpec], card: CardSpec, file: str) -> CardSpec:
    """A row may change a card's copies or its words. A number never gets another effect, since it may be printed."""
    old = next((each for each in deck if card_key(each.id) == card_key(card.id)), None)
    if old is None:
        return card
    if parse_effect(old.effect) != parse_effect(card.effect):
        free = max((int(each.id) for each in deck if each.id.isdecimal()), default=0) // 100 * 100 + 101
        raise Refusal("deck.id_taken", path=file, id=card.id, free=free)
    given = {field: text for field in card.__struct_fields__ if (text := getattr(card, field))}
    return replace(old, **{**given, "id": old.id, "copies": card.copies})


def from_the_box(earlier: Setup, players: int, house: HouseRules) -> tuple[CardSpec, ...]:
    """Topped up where hands would be smaller than they were."""
    seated = len(earlier.players) if not earlier.paperless else len({p for each in earlier.schedule for p in each})
    hand = min(HAND_SIZE, sum(card.copies for card in earlier.deck) // max(1, seated))
    return topped_up(earlier.deck, players * max(hand, FEWEST_CARDS_EACH, 2 * house.candidacies))


def reading_notes(deck: Deck) -> Iterator[Text]:
    """What might have been meant otherwise in a deck's file."""
    if deck.added:
        shown = [*deck.added[:_SHOWN], *["…"] * (len(deck.added) > _SHOWN)]
        yield Text("deck.extended", count=len(deck.added), cards=shown)
    if deck.ignored_columns:
        yield Text("setup.deck_ignored", columns=deck.ignored_columns)
    if deck.marked:
        yield Text("deck.marked", cards=deck.marked)
    own = (card for card in deck.cards if card.id in deck.added or not deck.added)
    texts = (text for card in own for text in (card.title, card.title_ja, card.topic, card.text, card.flavour))
    if deck.encoding:
        foreign = [shortened(text, 20) for text in dict.fromkeys(texts) if not text.isascii()][:_SHOWN]
        yield Text("deck.encoding", encoding=deck.encoding, texts=foreign or Text("entry.nothing"))
