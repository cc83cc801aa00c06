"""What the holder of a table's link may answer, try and do."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from staff.core.questions import Question
from staff.core.text import Refusal, Text, snake_case
from staff.journal.answers import NotOpen
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.log import sentences
from staff.journal.previews import Preview
from staff.locale import say
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import HOST
from staff.web.answering import Answer, Clerk, QuestionData
from staff.web.requests import reader_language


class Undo(Struct, tag=snake_case):
    pass


class Redo(Struct, tag=snake_case):
    pass


class ResumeBots(Struct, tag=snake_case):
    pass


Action = Undo | Redo | ResumeBots


def previewed(game_file: TableFile[Any, Any], game: Any, action: Action) -> Preview:
    """As of the file's latest reading. It has no `write` if there is nothing to do."""
    history = game_file.history
    match action:
        case Undo() if len(history.done) > 1:
            return Preview(sentences(history, history.done[-1], game_file.describer(game)), write=game_file.undo)
        case Redo() if history.undone:
            return Preview(sentences(history, history.undone[-1], game_file.describer(game)), write=game_file.redo)
        case ResumeBots() if game_file.bots_are_held and game_file.bot_question(game):
            return Preview([Text("side.bots_held")], write=game_file.play_bot)
    return Preview([])


def may_answer(holder: int, question: Question[Any]) -> bool:
    return holder == HOST or (question.player_may_answer and question.player == holder - 1)


def seat_number(question: Question[Any]) -> int | None:
    return None if question.player is None else question.player + 1


class TableClerk(Clerk[Any, Any]):
    actions = Action
    game_file: TableFile[Any, Any]

    def worded(self, thing: object) -> str:
        return say(thing, reader_language(self.game_file.language))

    def question_data(self, id: str, question: Question[Any], word: Callable[[object], str]) -> QuestionData:
        return {**super().question_data(id, question, word), "player": seat_number(question)}

    def preview(self, game: Any, action: Action) -> Preview:
        return previewed(self.game_file, game, action)

    def answer(self, body: Answer) -> Receipt:
        return Holder(self, HOST).answer(body)


class Holder:
    """Whoever has one link."""

    def __init__(self, clerk: TableClerk, number: int) -> None:
        self.clerk, self.number, self.worded = clerk, number, clerk.worded

    def questions(self) -> list[QuestionData]:
        asked = self.clerk.answerer.questions().items()
        return [self.clerk.question_data(id, each, self.worded) for id, each in asked if may_answer(self.number, each)]

    def answer(self, body: Answer) -> Receipt:
        def record(question: Question[Any], seen: Seen) -> Receipt:
            return self.clerk.record(self._own(question), body, seen)

        # Only its sender can repeat an answer, so nobody learns a secret one by guessing at it.
        return self.clerk.answerer.answer(body.question, [self.number, *body.answer], record)

    def tried(self, body: Answer) -> Receipt:
        game_file = self.clerk.game_file

        def work_out(open_questions: Callable[[], dict[str, Question[Any]]]) -> Receipt:
            game = game_file.read()
            if (question := open_questions().get(body.question)) is None:
                raise NotOpen("question.closed", latest=game_file.latest_sentence(game))
            return game_file.tried(game, self._own(question), body.answer)

        return self.clerk.answerer.look(work_out)

    def _own(self, question: Question[Any]) -> Question[Any]:
        if not may_answer(self.number, question):
            raise Refusal("side.not_yours")
        return question
