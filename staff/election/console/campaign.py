"""The console's questions up to a term's result: opening it, pledges, the count and janken."""

from collections.abc import Sequence

from staff.console.prompt import ConfirmPrompt, Line, Outcome, Prompt, incomplete
from staff.core.parsing import fold, integer, words
from staff.core.text import Refusal, Text
from staff.election.actions.schedule import Lineup
from staff.election.game_file import ElectionFile
from staff.election.questions import entries_for
from staff.election.rules import referee
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.rules.wants import WantCount, WantJanken, WantTerm
from staff.election.teams.state import TeamGame
from staff.election.views.enactment_steps import contradictions
from staff.election.views.lookup import REST, find_players
from staff.election.views.members import named_speaker
from staff.election.views.previews import absent_candidates
from staff.locale.layout import Columns

ACCEPT = "!"


def stage_lines(game: Game, term: Term, marked: Sequence[int] = (), counts: Sequence[object] = ()) -> list[Line]:
    """A line for each candidate: the count, as recorded or as it is being typed, and the pledges."""
    lines = []
    for seat, player in enumerate(term.candidates):
        count = term.votes[player] if term.votes else counts[seat] if seat < len(counts) else ""
        cards: list[object] = [game.card(card).brief for card in term.pledges.get(player, ())] or ["", ""]
        team, speaker = game.player(player), named_speaker(game, player)
        who = Text("lobby.with_speaker", team=team, name=speaker.name) if speaker else team
        widths = (2, 32 if isinstance(game, TeamGame) else 22, 4, 0, 0)
        cells = Columns(widths, "<<><<", [">" if player in marked else "", who, count, *cards])
        lines.append(Line(cells, "marked" if player in marked else "plain"))
    return lines


class TermPrompt(Prompt):
    def __init__(self, game_file: ElectionFile, game: Game, want: WantTerm) -> None:
        self.game_file, self.game, self.want = game_file, game, want
        self.identity = want
        self.question = Text("console.ask_term", term=want.number)

    def body(self, typed: str) -> list[Line]:
        players = self.game.people(self.want.candidates)
        lines = [Line(Text("console.next_up", term=self.want.number, players=players), "marked")]
        lines += (Line(text, "warning") for text in absent_candidates(self.game))
        if not self.game.terms:
            here = sum(player.checked_in for player in self.game.remaining)
            lines.append(Line(Text("console.door", here=here, total=len(self.game.remaining)), "dim"))
        return lines

    def preview(self, typed: str) -> list[Line]:
        players = self.game.people(find_players(self.game, words([typed])))
        return [Line(Text("console.instead", players=players))] if players else []

    def submit(self, typed: str) -> Outcome:
        action = Lineup(find_players(self.game, words([typed])), extra=False)
        entries, doubts = action.entries(self.game), action.doubts(self.game_file, self.game)
        return ConfirmPrompt(*doubts, entries) if doubts else entries


class CountPrompt(Prompt):
    """Every count is typed, because the sum is the check on missed hands."""

    def __init__(self, game: Game, want: WantCount) -> None:
        self.game, self.want, self.term, self.voters = game, want, want.term, want.voters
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
        notices = contradictions(self.game, self.term, self.term.candidates)
        return [*lines, *(Line(notice, "warning") for notice in notices)]

    def preview(self, typed: str) -> list[Line]:
        votes = self._votes(typed)
        complete = len(votes) >= len(self.term.candidates)
        tone = "plain" if not complete else "good" if sum(votes) == self.voters else "warning"
        hands = Text("console.hands", total=sum(votes), voters=self.voters)
        return [Line(hands, tone)] if votes else []

    def submit(self, typed: str) -> Outcome:
        votes = self._votes(typed)
        if len(votes) < len(self.term.candidates) and (more := incomplete(typed)):
            return more
        difference = sum(votes) - self.voters
        entries = entries_for(self.game, self.want, votes, accept=True)
        referee.enter(self.game, *entries)
        if difference and not fold(typed).endswith(ACCEPT):
            key = "console.too_many" if difference > 0 else "console.too_few"
            raise Refusal.of(Text(key, total=sum(votes), voters=self.voters, difference=abs(difference)))
        return entries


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
        if not order:
            raise Refusal.of(self.question)
        rest = tuple(player for player in self.want.tied if player not in order)
        return entries_for(self.game, self.want, order + rest if len(rest) == 1 else order)
