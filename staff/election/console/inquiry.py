"""The console's question for what a card needs to know, and only the room can tell."""

from staff.console.prompt import Line, Outcome, Prompt
from staff.core.text import Refusal, Text
from staff.election.rules.state import Game
from staff.election.rules.wants import WantTold
from staff.election.views.reckonings import inquiry_text, read_answer


class InquiryPrompt(Prompt):
    def __init__(self, game: Game, want: WantTold) -> None:
        self.game, self.inquiry, self.identity = game, want.inquiry, want.inquiry.told(())
        self.question = Text("reckoning.console_counts" if want.inquiry.wants_counts else "reckoning.console_names")

    def body(self, typed: str) -> list[Line]:
        return [Line(self.inquiry.card), Line(inquiry_text(self.game, self.inquiry), "marked")]

    def preview(self, typed: str) -> list[Line]:
        answer = read_answer(self.game, self.inquiry, typed) if typed.strip() else ()
        if not self.inquiry.wants_counts:
            return [Line(self.game.people(answer))] if answer else []
        pairs = zip(self.inquiry.among, [*answer, "?"], strict=False)
        return [Line([Text("reckoning.count", number=player, count=count) for player, count in pairs])]

    def submit(self, typed: str) -> Outcome:
        if not typed.strip():
            raise Refusal.of(self.question)
        return [self.inquiry.told(read_answer(self.game, self.inquiry, typed))]
