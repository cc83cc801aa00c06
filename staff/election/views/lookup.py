"""From typed words to the game's own things: players, cards, counts and chips."""

import re
from collections.abc import Iterable, Sequence

from staff.core.colours import COLOUR_NAMES, Colour, PerColour, colour_named
from staff.core.names import matching, some_people
from staff.core.parsing import as_integer, fold, integer, loose, shortened, words
from staff.core.text import Misuse, Refusal
from staff.election.cards.base import Card
from staff.election.rules.entries import Choice, Goods, Lineup
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.teams.state import TeamGame

REST = "_"
_MATCHES_SHOWN = 6
_NAMED_AMOUNT = re.compile(r"([^\d=+-]+)=?([+-]?\d+)?")
_RANGE = re.compile(r"([0-9]{1,9})(?:[-~〜]|\.\.)([0-9]{1,9})")
_CASH = ("cash", "現金")


def find_player(game: Game, typed: str) -> int:
    """By number, by whole name, by the start of a name or its reading, or by the start of a later word."""
    number = as_integer(typed)
    if number is not None and number in game.players:
        return number
    spellings = {player.number: (player.name, player.reading) for player in game.players.values()}
    # A range or a signed number must not lose its dash, and so become the start of a name.
    form = loose if _RANGE.fullmatch(fold(typed)) or number is not None else None
    found = matching(typed, spellings, names=2, form=form, whole=number is not None)
    if isinstance(game, TeamGame) and number is None and not matching(typed, spellings, names=2, whole=True):
        _refuse_a_member(game, typed, whole=bool(found))
    if len(found) > 1:
        raise Refusal("typed.ambiguous_player", typed=shortened(typed), players=game.people(found[:_MATCHES_SHOWN]))
    if not found:
        raise Refusal("typed.unknown_player", typed=shortened(typed))
    return found[0]


def _refuse_a_member(game: TeamGame, typed: str, whole: bool) -> None:
    """`leave Isla` is about one person, and must send home neither her team nor the Island Party."""
    spellings = {
        number: (each.name, each.reading, *each.name.split(), *each.reading.split())
        for number, each in game.members.items()
        if each.remains and each.is_named
    }
    members = [game.members[number] for number in matching(typed, spellings, names=2, whole=whole)]
    if members:
        named = some_people(members, _MATCHES_SHOWN)
        raise Refusal("teams.is_a_member", typed=shortened(typed), members=named)


def find_players(game: Game, arguments: Iterable[str]) -> Lineup:
    """One player an argument, or several numbers and ranges, such as `1-10`, in one."""
    found: list[int] = []
    for argument in arguments:
        parts = words([argument])
        all_numbers = parts and all(as_integer(part) is not None or _RANGE.fullmatch(part) for part in parts)
        for part in parts if all_numbers else [argument]:
            ends = _RANGE.fullmatch(part)
            found += _in_range(game, int(ends[1]), int(ends[2])) if ends else [find_player(game, part)]
    return tuple(found)


def _in_range(game: Game, first: int, last: int) -> list[int]:
    """Badge numbers may have gaps, but a range that runs past the last is a slip."""
    found = sorted(number for number in game.players if first <= number <= last)
    if not found or last >= game.next_number:
        least, most = min(game.players, default=0), game.next_number - 1
        raise Refusal("typed.bad_range", first=first, last=last, least=least, most=most)
    return found


def card_key(card_id: str) -> str:
    """Ids that a person would take for the same: `A7` and `ａ7`, or `07` and `7`."""
    number = as_integer(card_id)
    return fold(card_id) if number is None else str(number)


def card_named(game: Game, typed: str) -> str | None:
    if typed in game.deck:
        return typed
    wanted = card_key(typed)
    return next((card_id for card_id in game.deck if card_key(card_id) == wanted), None)


def find_card(game: Game, typed: str) -> str:
    card_id = card_named(game, typed)
    if card_id is None:
        raise Refusal("typed.unknown_card", typed=shortened(typed))
    return card_id


def find_cards(game: Game, arguments: Iterable[str]) -> tuple[str, ...]:
    return tuple(find_card(game, word) for word in words(arguments))


def search_cards(cards: Iterable[Card], query: str) -> list[Card]:
    """The cards with these ids, then those whose title, topic, notation or wording has every word."""
    cards = list(cards)
    by_id = {card_key(card.id): card for card in cards}
    patterns = [_search_pattern(word) for word in words([query])]

    def has_every_word(card: Card) -> bool:
        text = "|".join(map(loose, [card.spec.effect, *card.title, *card.topic, *card.wording]))
        return all(re.search(pattern, text) for pattern in patterns)

    ids = dict.fromkeys(card_key(word.removeprefix("#")) for word in words([query]))
    named = [by_id[key] for key in ids] if ids.keys() <= by_id.keys() else []
    return [*named, *(card for card in cards if card not in named and has_every_word(card))]


def _search_pattern(word: str) -> str:
    """A number matches only whole, and a colour by any of its names but its initial."""
    if word in COLOUR_NAMES and not (word.isascii() and len(word) == 1):
        return COLOUR_NAMES[word].key
    return re.escape(loose(word)) if as_integer(word) is None else rf"(?<!\d){re.escape(word)}(?!\d)"


def find_colour(typed: str) -> Colour:
    colour = colour_named(typed)
    if colour is None:
        raise Refusal("typed.unknown_colour", typed=shortened(typed), colours=list(Colour))
    return colour


def read_votes(arguments: Iterable[str], voters: int) -> tuple[int, ...]:
    """One `_` stands for the voters who are left over."""
    typed = words(arguments)
    if typed.count(REST) > 1:
        raise Refusal("typed.one_rest")
    counted = sum(integer(word) for word in typed if word != REST)
    if REST in typed and counted > voters:
        raise Refusal("typed.no_rest", total=counted, voters=voters)
    return tuple(voters - counted if word == REST else integer(word) for word in typed)


def read_chips(arguments: Iterable[str]) -> PerColour:
    """Six bare numbers, or colours with numbers: `red=3 青2`. A colour alone is one chip."""
    typed = words(arguments)
    if all(as_integer(word) is not None for word in typed):
        if len(typed) != len(Colour):
            raise Refusal("typed.six_numbers", given=len(typed), colours=list(Colour))
        return tuple(map(integer, typed))
    return _named_amounts(typed, allow_cash=False).chips


def read_goods(arguments: Iterable[str]) -> Goods:
    return _named_amounts(words(arguments), allow_cash=True)


def _named_amounts(typed: Sequence[str], allow_cash: bool) -> Goods:
    amounts: dict[Colour | None, int] = {}
    numbered = set()
    for word in typed:
        match = _NAMED_AMOUNT.fullmatch(word)
        if match is None or word.endswith("="):
            raise Misuse("typed.not_chips", typed=shortened(word))
        what = None if allow_cash and match[1] in _CASH else find_colour(match[1])
        # `red red` is two chips drawn, but `red=3 red=2` is a slip for another colour.
        if what in numbered or (match[2] and what in amounts):
            raise Refusal("typed.colour_twice", typed=match[1])
        if match[2]:
            numbered.add(what)
        amounts[what] = amounts.get(what, 0) + integer(match[2] or "1")
    return Goods(tuple(amounts.get(colour, 0) for colour in Colour), cash=amounts.get(None, 0))


def read_choice(game: Game, typed: str) -> Choice:
    """`CARD=VALUE`, where the value is a colour, by any name or from 1 for red, or starts with a card's id."""
    card, equals, value = (part.strip() for part in fold(typed).partition("="))
    if not (card and equals and value):
        raise Misuse("typed.not_a_choice", typed=shortened(typed))
    card = find_card(game, card)
    if game.deck[card].effect.chooses_colour:
        colours = {**COLOUR_NAMES, **{str(colour + 1): colour for colour in Colour}}
        return card, colours[value].key if value in colours else value
    named, slash, play = value.partition("/")
    return card, (card_named(game, named) or named) + slash + play


def find_backers(game: Game, term: Term, typed: Sequence[str], all_but: bool = False) -> tuple[int, ...]:
    """Where most of the room backed a winner, it is quicker to name the rest."""
    named = find_players(game, typed)
    return tuple(sorted(game.voters(term) - set(named))) if all_but else named
