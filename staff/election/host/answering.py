"""The election's side of the routes for answers and actions."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from staff.core.questions import Question, values_of
from staff.election.actions.base import Action
from staff.election.actions.finishing import Finish
from staff.election.actions.fitting import Fit
from staff.election.actions.listed import AnyAction
from staff.election.actions.log import Redo, Undo
from staff.election.game_file import ElectionFile
from staff.election.host.wording import gist, say_to_host
from staff.election.paperless import sending
from staff.election.paperless.ledger import Writing
from staff.election.paperless.questions import Asked, for_the_host, is_for_a_post
from staff.election.paperless.sending import Sent
from staff.election.questions import entries_for
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game
from staff.election.rules.wants import WantFinish, WantOpenVote, WantOption
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview
from staff.locale.layout import lines_of
from staff.web.answering import Answer, Clerk, QuestionData


class ElectionClerk(Clerk[Game, Entry]):
    game_file: ElectionFile
    actions = AnyAction

    def __init__(self, game_file: ElectionFile, send: Callable[[Callable[[Writing], Sent]], Sent]) -> None:
        """`send` runs a job in a transaction of the server's own writer."""
        super().__init__(game_file)
        self._send = send

    def questions(self) -> list[QuestionData]:
        def listed(asked: Callable[[], Asked]) -> list[QuestionData]:
            party = self.game_file.ledger.party
            questions = for_the_host(party, asked()) if party else asked()
            return [self.question_data(id, question, self.worded) for id, question in questions.items()]

        return self.answerer.look(listed)

    def answer(self, body: Answer) -> Receipt:
        if not (is_for_a_post(body.question) and self.answerer.look(lambda _: self.game_file.ledger.party)):
            return super().answer(body)
        line, written = self._send(lambda writing: sending.answer(writing, None, body.question, body.answer))
        return self.answerer.look(lambda _: self.game_file.receipt(written) if written else Receipt(None, [line]))

    def worded(self, thing: object) -> str:
        return say_to_host(thing, self.game_file.language or "en", self.game_file.ledger.latest)

    def question_data(self, id: str, question: Question[Any], word: Callable[[object], str]) -> QuestionData:
        data = super().question_data(id, question, word)
        if isinstance(question.want, WantOption):
            data["card"] = question.want.choice.card.id
        return data

    def record(self, question: Question[Any], answer: Answer, seen: Seen) -> Receipt:
        if isinstance(question.want, WantFinish):
            values_of(int, answer.answer, 0)
            return Finish(answer.accept).do(self.game_file, seen)
        receipt = self.game_file.enter(
            lambda game: entries_for(game, question.want, answer.answer, answer.accept), seen
        )
        if isinstance(question.want, WantOpenVote):
            opened = self.game_file.describer(receipt.game)(gist(self.game_file.history.records[-1].entries))
            return replace(receipt, lines=[opened, *receipt.lines])
        return receipt

    def preview(self, game: Game, action: Action) -> Preview:
        shown = action.preview(self.game_file, game)
        if not game.in_lobby or action in (Undo(), Redo()):
            return shown
        # People join all the time. That spoils a preview only if it would now read differently; a plan checks itself.
        records = reversed(self.game_file.history.records)
        since = next(record.id for record in records if not self.game_file.is_by_players(record))
        is_a_plan = isinstance(action, Fit) and action.shape
        read = [] if is_a_plan else [lines_of(line, "en") for line in (*shown.lines, *shown.warnings)]
        return replace(shown, since=since, basis=(shown.basis, read))
