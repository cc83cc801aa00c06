"""The election's side of the host's routes."""

from typing import Any

from staff.core.questions import Question, values_of
from staff.election.game_file import ElectionFile
from staff.election.host.actions import Action
from staff.election.host.previews import preview
from staff.election.host.wording import say_to_host
from staff.election.questions import entries_for
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game
from staff.election.rules.wants import WantFinish, WantOption
from staff.election.stored.claims import finish_game
from staff.journal.answers import Preview
from staff.journal.game_file import Receipt
from staff.web.answering import Answer, Host, QuestionData


class ElectionHost(Host[Game, Entry]):
    game_file: ElectionFile
    actions = Action

    def worded(self, thing: object) -> str:
        return say_to_host(thing, self.game_file.language or "en")

    def question_data(self, id: str, question: Question[Any]) -> QuestionData:
        data = super().question_data(id, question)
        if isinstance(question.want, WantOption):
            data["card"] = question.want.choice.card.id
        return data

    def record(self, question: Question[Any], answer: Answer, seen: int) -> Receipt:
        if isinstance(question.want, WantFinish):
            values_of(int, answer.answer, 0)
            return finish_game(self.game_file, seen=seen)
        return self.game_file.enter(lambda game: entries_for(game, question.want, answer.answer, answer.accept), seen)

    def preview(self, game: Game, action: Action) -> Preview:
        return preview(self.game_file, game, action)
