"""A list of names set against a game's players, so that everyone keeps their number and what goes with it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import plain
from staff.election.rules.entries import Entrant
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.setup.seats import has_names, is_unnamed, is_used

_ALIKE = 0.75
# Closer than `山田 太郎` is to `山田 次郎`, or `Sam Lee` to `Pam Lee`.
_MISSPELT = 0.85
# With more pairs left than this, it is another list altogether, and comparing each would be slow.
_MOST_PAIRS = 10_000


class NameChanges(Struct, frozen=True):
    """Each entrant has the number that they would have in the game."""

    # The whole list, in its own order.
    listed: tuple[Entrant, ...]
    # The same person, with another spelling or reading.
    renamed: tuple[Entrant, ...]
    # New people: on a number with no name, on the unused number of someone who is gone, and on a new number.
    filling: tuple[Entrant, ...]
    replacing: tuple[Entrant, ...]
    joining: tuple[Entrant, ...]
    # Not on the list, and still in the game.
    gone: tuple[int, ...]
    # Those whom the list gives a number that they will not have.
    misnumbered: tuple[int, ...]
    # Those whose results would go to the wrong name, if the list were misunderstood.
    at_stake: tuple[int, ...]
    # False for a game's first names.
    is_update: bool

    @property
    def entrants(self) -> list[Entrant]:
        return sorted((*self.renamed, *self.filling, *self.replacing, *self.joining), key=lambda each: each.number)


class _Pairing:
    """Which number each place in the list gets."""

    def __init__(self, game: Game, entrants: Sequence[Entrant], numbered: bool) -> None:
        self.game, self.entrants = game, entrants
        self.numbers: dict[int, int] = {}
        in_order = [*sorted(game.players), *range(game.next_number, game.next_number + len(entrants))]
        # The number that the list itself suggests.
        self.listed = [entrant.number for entrant in entrants] if numbered else in_order[: len(entrants)]

    @property
    def places(self) -> list[int]:
        return [place for place in range(len(self.entrants)) if place not in self.numbers]

    def players(self, test: Callable[[Player], bool]) -> list[Player]:
        taken = set(self.numbers.values())
        return [player for number, player in sorted(self.game.players.items()) if number not in taken and test(player)]

    def by(self, key: Callable[[Entrant | Player, int], Hashable], test: Callable[[Player], bool]) -> None:
        """Pair off those with equal keys, in order."""
        waiting: dict[Hashable, list[int]] = {}
        for player in self.players(test):
            waiting.setdefault(key(player, player.number), []).append(player.number)
        for place in self.places:
            if found := waiting.get(key(self.entrants[place], self.listed[place])):
                self.numbers[place] = found.pop(0)

    def by_likeness(self) -> None:
        places, players = self.places, self.players(_is_named)
        if len(places) * len(players) > _MOST_PAIRS:
            return
        pairs = [
            (self.listed[place] != player.number, -likeness, place, player.number)
            for place in places
            for player in players
            if (likeness := _likeness(self.entrants[place], player)) >= _ALIKE
        ]
        for _, _, place, number in sorted(pairs, key=lambda pair: (pair[1], pair)):
            if place not in self.numbers and number not in self.numbers.values():
                self.numbers[place] = number

    def is_corrected_in_place(self, place: int) -> bool:
        entrant, player = self.entrants[place], self.game.players[self.numbers[place]]
        # `Guest 12` is no slip for `Guest 13`.
        is_slip = _likeness(entrant, player) >= _MISSPELT and not any(map(str.isdigit, entrant.name))
        return is_slip and self.listed[place] == player.number


def _is_named(player: Player) -> bool:
    return not is_unnamed(player)


def _likeness(entrant: Entrant, player: Player) -> float:
    """1 for the same reading, or for the same words in another order or with more added."""
    new, old = ({plain(word) for word in each.name.split()} for each in (entrant, player))
    if new <= old or old <= new or (entrant.reading and plain(entrant.reading) == plain(player.reading)):
        return 1
    return SequenceMatcher(None, plain(entrant.name), plain(player.name)).ratio()


def compare(game: Game, entrants: Sequence[Entrant], numbered: bool, keep_readings: bool = True) -> NameChanges:
    """`numbered` says that the list gives badge numbers. They decide nothing that the names can decide."""

    def is_free(player: Player) -> bool:
        return not game.terms and player.remains and not is_used(game, player)

    pairing = _Pairing(game, entrants, numbered)
    # Namesakes are told apart by their readings, then by their badge numbers, then by their order.
    by_number = numbered and _numbers_hold(game, entrants)
    pairing.by(lambda each, number: (each.name, each.reading, number), lambda _: by_number)
    pairing.by(lambda each, _: (each.name, each.reading), lambda player: bool(player.reading))
    pairing.by(lambda each, number: (each.name, number), lambda _: by_number)
    pairing.by(lambda each, _: each.name, lambda _: True)
    pairing.by(lambda each, _: plain(each.name) or each.name, _is_named)
    certain = set(pairing.numbers)
    pairing.by_likeness()
    known = set(pairing.numbers)
    certain |= {place for place in known - certain if pairing.is_corrected_in_place(place)}
    pairing.by(lambda _, number: number, lambda player: is_unnamed(player) or is_free(player))
    if numbered:
        pairing.numbers |= {at: pairing.listed[at] for at in pairing.places if pairing.listed[at] not in game.players}
    pairing.by(lambda *_: None, is_free if numbered else lambda player: _is_named(player) and is_free(player))
    pairing.by(lambda *_: None, lambda player: is_unnamed(player) and player.remains and not is_used(game, player))
    pairing.numbers |= dict(zip(pairing.places, count(max([*game.players, *pairing.numbers.values(), 0]) + 1)))

    placed = {place: replace(entrants[place], number=number) for place, number in sorted(pairing.numbers.items())}
    new = [entrant for place, entrant in placed.items() if place not in known]
    seated = [entrant for entrant in new if entrant.number in game.players]
    joining = tuple(entrant for entrant in new if entrant.number not in game.players)
    gone = pairing.players(lambda player: _is_named(player) and player.remains)
    guessed = game.people(placed[place].number for place in sorted(known - certain))
    filling = tuple(entrant for entrant in seated if is_unnamed(game.players[entrant.number]))
    # Someone who seems gone may be one of the new under another name, and a spare number may be a walk-in's.
    doubted = [*guessed, *(gone if joining or (new and has_names(game)) else ())]
    spares = game.people(entrant.number for entrant in filling if has_names(game))
    at_stake = [*(p for p in doubted if game.terms or is_used(game, p)), *(p for p in spares if is_used(game, p))]
    return NameChanges(
        listed=tuple(placed.values()),
        renamed=tuple(_renamed(game, [placed[place] for place in sorted(known)], keep_readings)),
        filling=filling,
        replacing=tuple(entrant for entrant in seated if _is_named(game.players[entrant.number])),
        joining=joining,
        gone=tuple(player.number for player in gone),
        misnumbered=tuple(e.number for at, e in placed.items() if numbered and e.number != pairing.listed[at]),
        at_stake=tuple(player.number for player in at_stake),
        is_update=any(map(_is_named, game.players.values())),
    )


def _numbers_hold(game: Game, entrants: Sequence[Entrant]) -> bool:
    """False if the list has been numbered afresh, so that a number says nothing about which namesake is meant."""
    names = {player.name for player in game.players.values()}
    known = [entrant for entrant in entrants if entrant.name in names]
    return all(each.number in game.players and game.players[each.number].name == each.name for each in known)


def _renamed(game: Game, known: Sequence[Entrant], keep_readings: bool) -> Iterator[Entrant]:
    for entrant in known:
        player = game.players[entrant.number]
        reading = entrant.reading or (player.reading if keep_readings else "")
        if (entrant.name, reading) != (player.name, player.reading):
            yield replace(entrant, reading=reading)
