"""The console's questions in a paperless game: the vote, and the backers."""

from staff.console.prompt import ConfirmPrompt, Line, Outcome, Prompt
from staff.core.parsing import fold, words
from staff.core.text import Refusal, Text
from staff.election.console.campaign import CountPrompt, stage_lines
from staff.election.paperless.progress import people_yet_to_vote, yet_to_vote
from staff.election.paperless.state import Party
from staff.election.questions import entries_for
from staff.election.rules.state import Game
from staff.election.rules.wants import WantBackers, WantCloseVote, WantCount, WantOpenVote
from staff.election.views.lookup import find_backers


class VotePrompt(Prompt):
    """Enter takes the next step on the phones. Numbers are a show of hands, for when the phones have failed."""

    def __init__(self, party: Party, want: WantOpenVote | WantCloseVote) -> None:
        self.party, self.game, self.want = party, party.game, want
        self._hands = CountPrompt(self.game, WantCount(want.term, len(self.game.voters(want.term))))
        self.identity = (type(want), want.term.number)
        self.question = Text("party.console_close_vote" if self.game.is_voting else "party.console_open_vote")

    def _waiting_for(self) -> Text | None:
        party, game = self.party, self.game
        if missing := [player for player in party.campaigning if not party.pledge_of(player)]:
            return Text("party.no_pledges_yet", players=game.people(missing), number=missing[0])
        return yet_to_vote(party) if people_yet_to_vote(party) else None

    def body(self, typed: str) -> list[Line]:
        if typed:
            return self._hands.body(typed)
        waiting, public = self._waiting_for(), self.party.public
        return [*stage_lines(public, public.terms[-1]), *([Line(waiting, "warning")] if waiting else [])]

    def preview(self, typed: str) -> list[Line]:
        return self._hands.preview(typed)

    def submit(self, typed: str) -> Outcome:
        if typed.strip():
            return self._hands.submit(typed)
        entries = entries_for(self.game, self.want, [])
        if self.game.is_voting and (waiting := self._waiting_for()):
            return ConfirmPrompt([waiting], Text("party.console_close_anyway"), entries)
        return entries


class BackersPrompt(Prompt):
    def __init__(self, game: Game, want: WantBackers) -> None:
        self.game, self.want, self.identity = game, want, ("backers", want.term.number)
        self.question = Text("party.console_backers", winners=game.people(want.term.winners))

    def _named(self, typed: str) -> tuple[int, ...]:
        typed = fold(typed)
        named = [] if typed == "0" else words([typed.removeprefix("-")])
        return find_backers(self.game, self.want.term, named, all_but=typed.startswith("-"))

    def preview(self, typed: str) -> list[Line]:
        return [Line(self.game.people(named))] if (named := self._named(typed)) else []

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            raise Refusal.of(self.question)
        return entries_for(self.game, self.want, self._named(typed))
