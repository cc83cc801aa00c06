"""The console's questions up to a term's result: opening it, pledges, the count and janken."""

from collections.abc import Sequence

from staff.console.prompt import KeepTyping, Line, Outcome, Prompt, incomplete
from staff.election import mishaps, rules
from staff.election.campaign import CARDS_PLEDGED, janken_entry
from staff.election.entries import Count, Entry, HandIn, Pledge
from staff.election.foresight import threatened_laws
from staff.election.lookup import REST, card_named, find_cards, find_player, find_players, search_cards
from staff.election.state import Game, Term
from staff.election.wants import WantCount, WantJanken, WantTerm
from staff.locale.layout import Columns
from staff.text import Refusal, Text
from staff.typed import as_integer, fold, integer, words
from staff.views.working import contradictions

ACCEPT = "!"


def stage_lines(game: Game, term: Term, marked: Sequence[int] = (), counts: Sequence[object] = ()) -> list[Line]:
    """A line for each candidate: the count, as recorded or as it is being typed, and the pledges."""
    lines = []
    for seat, player in enumerate(term.candidates):
        count = term.votes[player] if term.votes else counts[seat] if seat < len(counts) else ""
        cards: list[object] = [game.card(card) for card in term.pledges.get(player, ())] or ["", ""]
        cells = Columns(
            (2, 22, 4, 0, 0), "<<><<", [">" if player in marked else "", game.player(player), count, *cards]
        )
        lines.append(Line(cells, "marked" if player in marked else "plain"))
    return lines


class TermPrompt(Prompt):
    def __init__(self, game: Game, want: WantTerm) -> None:
        self.game, self.want = game, want
        self.identity = want
        self.question = Text("console.ask_term", term=want.number)

    def body(self, typed: str) -> list[Line]:
        players = self.game.people(self.want.candidates)
        lines = [Line(Text("console.next_up", term=self.want.number, players=players), "marked")]
        if away := [player for player in players if player.presence == "away"]:
            lines.append(Line(Text("console.will_move", players=away), "warning"))
        if not self.game.terms:
            here = sum(player.checked_in for player in self.game.remaining)
            lines.append(Line(Text("console.door", here=here, total=len(self.game.remaining)), "dim"))
        return lines

    def preview(self, typed: str) -> list[Line]:
        players = self.game.people(find_players(self.game, words([typed])))
        return [Line(Text("console.instead", players=players))] if players else []

    def submit(self, typed: str) -> Outcome:
        return mishaps.open_term(self.game, find_players(self.game, words([typed])))


class PledgePrompt(Prompt):
    """`11 84` is for the marked candidate, `7 11 84` for player 7, and other words look for a card."""

    def __init__(self, game: Game, marked: int | None) -> None:
        self.game, self.marked = game, marked
        self.identity = ("pledge", game.term_number, marked)
        self.question = Text("console.ask_pledge" if marked else "console.ask_other_pledge")
        self.label = game.player(marked) if marked else ""

    def _split(self, typed: str) -> tuple[int | None, list[str], str]:
        """The player, the cards so far, and the words to search for."""
        parts = words([typed])
        is_card = [card_named(self.game, part) is not None for part in parts]
        if self.marked is None and parts and as_integer(parts[0]) is not None:
            player, parts, is_card = find_player(self.game, parts[0]), parts[1:], is_card[1:]
        elif len(parts) > CARDS_PLEDGED and self._names_player(parts, is_card):
            return find_player(self.game, " ".join(parts[:-2])), parts[-2:], ""
        else:
            player = self.marked  # type: ignore[assignment]
        wordy = next((i for i, part in enumerate(parts) if not is_card[i] and as_integer(part) is None), len(parts))
        return player, parts[:wordy], " ".join(parts[wordy:])

    def _names_player(self, parts: list[str], is_card: list[bool]) -> bool:
        if all(card or as_integer(part) is not None for part, card in zip(parts, is_card, strict=True)):
            return len(parts) == CARDS_PLEDGED + 1
        return all(is_card[-2:]) and not any(is_card[:-2]) and not search_cards(self.game, " ".join(parts))

    def body(self, typed: str) -> list[Line]:
        try:
            player, _, query = self._split(typed)
        except Refusal:
            player, query = None, ""
        if query and (found := search_cards(self.game, query)):
            return [Line(card, "plain" if self.game.unpledged[card.id] > 0 else "dim") for card in found]
        term = self.game.open_term
        return stage_lines(self.game, term, [player] if player else []) if term else []

    def preview(self, typed: str) -> list[Line]:
        player, cards, query = self._split(typed)
        lines = []
        if player and player != self.marked:
            lines.append(
                Line(
                    Text(
                        "console.for" if self._on_stage(player) else "console.for_later",
                        player=self.game.player(player),
                    )
                )
            )
        for card in map(self.game.card, find_cards(self.game, cards)):
            if laws := threatened_laws(self.game, card):
                lines.append(Line(Text("console.abolishes", card=card, laws=[law.card.id for law in laws]), "warning"))
            else:
                lines.append(Line(card, "good"))
        if query:
            lines.append(Line(Text("console.matches", count=len(search_cards(self.game, query))), "dim"))
        elif player and len(cards) == CARDS_PLEDGED:
            rules.check(self.game, self._entry(player, cards))
        return lines

    def submit(self, typed: str) -> Outcome:
        player, cards, query = self._split(typed)
        if query:
            found = search_cards(self.game, query)
            if len(found) != 1:
                raise Refusal("console.pick_a_card") if found else Refusal("typed.no_card_matches", typed=query)
            before = words([typed])[: -len(query.split())]
            return KeepTyping(" ".join([*before, found[0].id, ""]))
        if player is None:
            raise Refusal("console.whose_pledge")
        if len(find_cards(self.game, cards)) < CARDS_PLEDGED and (more := incomplete(typed)):
            return more
        return [self._entry(player, cards)]

    def _on_stage(self, player: int) -> bool:
        return self.game.open_term is not None and player in self.game.open_term.candidates

    def _entry(self, player: int, cards: Sequence[str]) -> Entry:
        pledged = find_cards(self.game, cards)
        return Pledge(self.game.term_number, player, pledged) if self._on_stage(player) else HandIn(player, pledged)


class CountPrompt(Prompt):
    """Every count is typed, because the sum is the check on missed hands."""

    def __init__(self, game: Game, want: WantCount) -> None:
        self.game, self.term, self.voters = game, want.term, want.voters
        self.identity = ("count", want.term.number, want.term.candidates)
        self.question = Text("console.ask_count", voters=want.voters)

    def _votes(self, typed: str) -> tuple[int, ...]:
        parts = words([fold(typed).removesuffix(ACCEPT)])
        if REST in parts:
            raise Refusal("console.type_every_count")
        return tuple(map(integer, parts))

    def body(self, typed: str) -> list[Line]:
        counts = words([fold(typed).removesuffix(ACCEPT)])
        being_typed = len(counts) - bool(typed and not typed[-1].isspace())
        lines = stage_lines(self.game, self.term, self.term.candidates[being_typed : being_typed + 1], counts)
        notices = (notice for player in self.term.candidates for notice in contradictions(self.game, self.term, player))
        return [*lines, *(Line(notice, "warning") for notice in notices)]

    def preview(self, typed: str) -> list[Line]:
        votes = self._votes(typed)
        complete = len(votes) >= len(self.term.candidates)
        tone = "plain" if not complete else "good" if sum(votes) == self.voters else "warning"
        return [Line(Text("console.hands", total=sum(votes), voters=self.voters), tone)] if votes else []

    def submit(self, typed: str) -> Outcome:
        votes = self._votes(typed)
        if len(votes) < len(self.term.candidates) and (more := incomplete(typed)):
            return more
        difference = sum(votes) - self.voters
        entry = Count(self.term.number, self.term.candidates, votes, accepted=bool(difference))
        rules.check(self.game, entry)
        if difference and not fold(typed).endswith(ACCEPT):
            key = "console.too_many" if difference > 0 else "console.too_few"
            raise Refusal(key, total=sum(votes), voters=self.voters, difference=abs(difference))
        return [entry]


class JankenPrompt(Prompt):
    def __init__(self, game: Game, want: WantJanken) -> None:
        self.game, self.want = game, want
        self.identity = ("janken", game.term_number, want.tied)
        key = "console.ask_janken_winner" if want.places == 1 else "console.ask_janken_order"
        self.question = Text(key, players=game.people(want.tied), places=want.places)

    def body(self, typed: str) -> list[Line]:
        return stage_lines(self.game, self.want.term, self.want.tied) if self.want.term else []

    def preview(self, typed: str) -> list[Line]:
        players = self.game.people(find_players(self.game, words([typed])))
        return [Line(Text("console.best_first", players=players))] if players else []

    def submit(self, typed: str) -> Outcome:
        order = find_players(self.game, words([typed]))
        if len(order) < self.want.places and (more := incomplete(typed)):
            return more
        rest = tuple(player for player in self.want.tied if player not in order)
        return [janken_entry(self.game, order + rest if len(rest) == 1 else order)]
