"""The console's question for pledges, with its search for cards."""

from collections.abc import Sequence
from typing import NamedTuple

from staff.console.prompt import KeepTyping, Line, Outcome, Prompt, incomplete
from staff.core.parsing import as_integer, words
from staff.core.text import Refusal, Text
from staff.election.actions.term import Pledge
from staff.election.cards.base import Card
from staff.election.console.campaign import stage_lines
from staff.election.rules import referee
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.entries import Entry
from staff.election.rules.hands import hand_of
from staff.election.rules.lookahead import threatened_laws
from staff.election.rules.state import Game
from staff.election.views.lookup import card_named, find_cards, find_player, search_cards


class _Reading(NamedTuple):
    player: int | None
    cards: list[str]
    # Words to look for on the cards.
    query: list[str]


class PledgePrompt(Prompt):
    """`11 84` is for the marked candidate and `7 11 84` for candidate 7. With nobody marked, any player may hand in."""

    def __init__(self, game: Game, marked: int | None) -> None:
        self.game, self.marked = game, marked
        self.on_stage = game.open_term.candidates if game.open_term else ()
        self.identity = ("pledge", game.term_number, marked)
        self.question = Text("console.ask_pledge" if marked else "console.ask_other_pledge")
        self.label = game.player(marked) if marked else ""

    def _read(self, typed: str) -> _Reading:
        parts, player = words([typed]), self.marked
        is_number = [as_integer(part) is not None or card_named(self.game, part) is not None for part in parts]
        if all(is_number) and len(parts) > CARDS_PLEDGED + 1:
            raise Refusal("console.too_many_cards")
        if parts and (player is None or (all(is_number) and len(parts) > CARDS_PLEDGED)):
            player, parts, is_number = find_player(self.game, parts[0]), parts[1:], is_number[1:]
            # A stray space makes three numbers of two, and must not hand in cards for a stranger.
            if self.marked and player not in self.on_stage:
                raise Refusal("console.not_on_stage", player=self.game.player(player))
        cards = is_number.index(False) if False in is_number else len(parts)
        return _Reading(player, parts[:cards], parts[cards:])

    def _found(self, player: int | None, query: Sequence[str]) -> list[Card]:
        """In the player's own hand, if the tool dealt it."""
        held = dict.fromkeys(self.game.dealt.get(player or 0, self.game.deck))
        return search_cards(map(self.game.card, held), " ".join(query))

    def _matches(self, player: int | None, query: Sequence[str]) -> list[Line]:
        return [
            Line(card, "plain" if self.game.unpledged[card.id] > 0 else "dim") for card in self._found(player, query)
        ]

    def body(self, typed: str) -> list[Line]:
        try:
            player, _, query = self._read(typed)
        except Refusal:
            player, query = self.marked, []
        if query and (matches := self._matches(player, query)):
            return matches
        term = self.game.open_term
        return stage_lines(self.game, term, [player] if player else []) if term else []

    def preview(self, typed: str) -> list[Line]:
        player, cards, query = self._read(typed)
        lines = []
        if player and player != self.marked:
            key = "console.for" if player in self.on_stage else "console.for_later"
            lines.append(Line(Text(key, player=self.game.player(player))))
        for card in map(self.game.card, find_cards(self.game, cards)):
            laws = [law.card.id for law in threatened_laws(self.game, card)]
            lines.append(
                Line(Text("console.abolishes", card=card, laws=laws), "warning") if laws else Line(card, "good")
            )
        if query:
            lines.append(Line(Text("console.matches", count=len(self._matches(player, query))), "dim"))
        elif player and len(cards) == CARDS_PLEDGED:
            referee.check(self.game, self._entry(player, cards))
        elif player and player in self.game.dealt and not self.game.paperless:
            lines.append(
                Line(Text("box.hand", player=self.game.player(player), cards=hand_of(self.game, player)), "dim")
            )
        return lines

    def submit(self, typed: str) -> Outcome:
        player, cards, query = self._read(typed)
        if query:
            found = self._found(player, query)
            if not found:
                raise Refusal("typed.no_card_matches", typed=" ".join(query))
            before = "".join(f"{word} " for word in words([typed])[: -len(query)])
            # With several, the words make way for a number, and the list stays in sight.
            return (
                KeepTyping(f"{before}{found[0].id} ")
                if len(found) == 1
                else KeepTyping(before, self._matches(player, query))
            )
        if player is None:
            raise Refusal("console.whose_pledge")
        if len(find_cards(self.game, cards)) < CARDS_PLEDGED and (more := incomplete(typed)):
            return more
        return [self._entry(player, cards)]

    def _entry(self, player: int, cards: Sequence[str]) -> Entry:
        [entry] = Pledge(player, find_cards(self.game, cards), ahead=player not in self.on_stage).entries(self.game)
        return entry
