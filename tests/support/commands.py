"""Command lines run in this process: with their streams piped, or in conversation with someone who answers."""

import io
import os
import shlex
import sys
from contextlib import chdir
from subprocess import CompletedProcess
from unittest.mock import patch

from staff.cli.dispatch import dispatch, run_command_line
from staff.games import GAMES
from tests.support.program import session


def piped(arguments, folder, env, encoding):
    """What `subprocess.run` would give, through the program's own entrance and standard streams."""
    stdin, stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(3))
    with (
        chdir(folder),
        patch.dict(os.environ, env, clear=True),
        patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
    ):
        code = run_command_line(GAMES, arguments)
    said = (stream.buffer.getvalue() for stream in (stdout, stderr))
    texts = (io.TextIOWrapper(io.BytesIO(each), encoding).read() if encoding else each for each in said)
    return CompletedProcess(arguments, code, *texts)


class Conversation:
    """A terminal that answers from a list, or from a function of all that was shown since the last question."""

    def __init__(self, answers, wants_hints=False):
        self.answers, self.can_ask, self.wants_hints = answers, answers is not None, wants_hints
        self.text, self.latest, self.questions, self.code = "", "", [], None

    def write(self, text, tone):
        self.text += f"{text}\n"
        self.latest += f"{text}\n"

    def ask(self, question, secret=False):
        self.write(question, "plain")
        shown, self.latest = self.latest, ""
        self.questions.append(shown)
        return self.answers(shown) if callable(self.answers) else self.answers[len(self.questions) - 1]

    def held(self, offer):
        return offer()


def typed(path, line, answers=None, language="en", wants_hints=False):
    conversation = Conversation(answers, wants_hints)
    with chdir(path.parent):
        conversation.code = dispatch(session(path, conversation, language), shlex.split(line))
    return conversation


def done(staff, *lines, answers=None, wants_hints=False):
    """What the last line said. Each must succeed."""
    for line in lines:
        conversation = typed(staff.path, line, answers, wants_hints=wants_hints)
        assert conversation.code == 0, conversation.text
    return conversation.text


def refusal(staff, line, answers=None):
    before = staff.contents()
    conversation = typed(staff.path, line, answers)
    assert conversation.code == 1, conversation.text
    assert staff.contents() == before
    return conversation.text
