"""Commands about the evening as a whole: finishing on time, and its title."""

import time
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Amount, Number, Preview, Yes, optional_integer
from staff.core.parsing import as_integer, integer, tidy
from staff.core.text import Refusal, Text
from staff.election.actions.fitting import Offer, offer_to_fit, speech_entries
from staff.election.cli.session import ElectionSession
from staff.election.rules.entries import SetTitle
from staff.election.schedule.fit import Plan
from staff.election.views.plans import plan_heading, plan_lines


@command("fit", "--minutes 90", part="people")
def fit(
    session: ElectionSession, minutes: Number = None, plan: Number = None, yes: Yes = False, preview: Preview = False
) -> None:
    offer = offer_to_fit(session.game_file, optional_integer(minutes), time.time())
    number = optional_integer(plan) if plan is not None else 1 if yes else None
    if preview:
        session.show([*_listed(offer), Text("amend.preview")])
        return
    if number is None and not session.terminal.can_ask:
        session.show(_listed(offer), "refusal")
        raise Refusal("time.needs_yes")
    if number is None:
        session.show(_listed(offer))
        number = as_integer(session.ask(Text("usage.which")))
        if number is None:
            raise Refusal("usage.cancelled")
    if not 1 <= number <= len(offer.plans):
        raise Refusal("time.no_such_plan", number=number, plans=len(offer.plans))
    chosen = offer.plans[number - 1]
    receipt = session.game_file.enter(lambda _: chosen.entries, offer.seen)
    session.show([plan_heading(chosen), *_details(offer, chosen)])
    session.show_receipt(receipt)


def _details(offer: Offer, plan: Plan) -> list[Text]:
    return [Text("time.detail", what=line) for line in plan_lines(offer.game, plan)]


def _listed(offer: Offer) -> list[Text]:
    lines = [offer.heading]
    for number, plan in enumerate(offer.plans, start=1):
        lines += [Text("usage.option", number=number, what=plan_heading(plan)), *_details(offer, plan)]
    return lines


@command("speeches", "45", part="people")
def speeches(session: ElectionSession, seconds: Amount) -> None:
    session.enter(lambda game: speech_entries(game, integer(seconds)))


@command("title", "Autumn Election Night", part="before")
def title(session: ElectionSession, words: Annotated[list[str], typer.Argument(metavar="TEXT...")]) -> None:
    session.enter(lambda _: [SetTitle(tidy(" ".join(words)))])
