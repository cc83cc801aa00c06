"""Commands about the evening as a whole: finishing on time, and its title."""

import time
from collections.abc import Sequence
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Amount, Number, Preview, Yes, optional_integer
from staff.core.parsing import as_integer, integer
from staff.core.text import Refusal, Text
from staff.election.actions.evening import Speeches, Title
from staff.election.actions.fitting import Fit, offer_to_fit
from staff.election.cli.session import ElectionSession, act
from staff.journal.previews import Choice


@command("fit", "--minutes 90", part="people")
def fit(
    session: ElectionSession, minutes: Number = None, plan: Number = None, yes: Yes = False, preview: Preview = False
) -> None:
    offer = session.terminal.held(lambda: offer_to_fit(session.game_file, optional_integer(minutes), time.time()))
    choices = Fit().choices(offer)
    number = optional_integer(plan) if plan is not None else 1 if yes else None
    if preview:
        session.show([*_listed(offer.heading, choices), Text("amend.preview")])
        return
    if number is None and not session.terminal.can_ask:
        session.show(_listed(offer.heading, choices), "refusal")
        raise Refusal("time.needs_yes")
    if number is None:
        session.show(_listed(offer.heading, choices))
        number = as_integer(session.ask(Text("usage.which")))
        if number is None:
            raise Refusal("usage.cancelled")
    if not 1 <= number <= len(offer.ways):
        raise Refusal("time.no_such_plan", number=number, plans=len(offer.ways))
    if shape := offer.ways[number - 1].shape:
        receipt = Fit(optional_integer(minutes), shape=shape).do(session.game_file)
    else:
        receipt = session.game_file.enter(lambda _: offer.ways[number - 1].entries, offer.seen)
    session.show([choices[number - 1].label, *_details(choices[number - 1])])
    session.show_receipt(receipt)


def _details(choice: Choice) -> list[Text]:
    return [Text("time.detail", what=line) for line in choice.lines]


def _listed(heading: Text, choices: Sequence[Choice]) -> list[Text]:
    lines = [heading]
    for number, choice in enumerate(choices, start=1):
        lines += [Text("usage.option", number=number, what=choice.label), *_details(choice)]
    return lines


@command("speeches", "45", part="people")
def speeches(session: ElectionSession, seconds: Amount) -> None:
    act(session, Speeches(integer(seconds)))


@command("title", "Autumn Election Night", part="before")
def title(session: ElectionSession, words: Annotated[list[str], typer.Argument(metavar="TEXT...")]) -> None:
    act(session, Title(" ".join(words)))
