"""Command lines run in this process, for tests of many lines."""

import shlex
from contextlib import chdir

from staff.cli.dispatch import dispatch
from tests.support.program import session


class Conversation:
    """A terminal that answers from a list, or from a function of all that was shown since the last question."""

    wants_hints = False

    def __init__(self, answers):
        self.answers, self.can_ask = answers, answers is not None
        self.text, self.latest, self.questions, self.code = "", "", [], None

    def write(self, text, tone):
        self.text += f"{text}\n"
        self.latest += f"{text}\n"

    def ask(self, question, secret=False):
        self.write(question, "plain")
        shown, self.latest = self.latest, ""
        self.questions.append(shown)
        return self.answers(shown) if callable(self.answers) else self.answers[len(self.questions) - 1]


def typed(path, line, answers=None, language="en"):
    conversation = Conversation(answers)
    with chdir(path.parent):
        conversation.code = dispatch(session(path, conversation, language), shlex.split(line))
    return conversation


def done(staff, *lines, answers=None):
    """What the last line said. Each must succeed."""
    for line in lines:
        conversation = typed(staff.path, line, answers)
        assert conversation.code == 0, conversation.text
    return conversation.text


def refusal(staff, line, answers=None):
    before = staff.contents()
    conversation = typed(staff.path, line, answers)
    assert conversation.code == 1, conversation.text
    assert staff.contents() == before
    return conversation.text
