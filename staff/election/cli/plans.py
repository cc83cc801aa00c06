"""`staff plan`, and choosing a plan for another command."""

from collections.abc import Mapping
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Json, Number, optional_integer
from staff.core.parsing import as_integer, integer
from staff.core.text import Misuse, Refusal, Text
from staff.election.cli.session import ElectionSession
from staff.election.rules.evening import MOST_MINUTES
from staff.election.schedule import planner
from staff.election.schedule.planner import Plan, Room
from staff.election.setup.lobby_plans import OVERRUN
from staff.election.setup.new_game import check_head_count
from staff.election.views.plans import plan_data, plan_heading, plan_list


@command("plan", "--players 100 --minutes 60 --paperless", part="before", stands_alone=True)
def plan(
    session: ElectionSession,
    players: Number = None,
    minutes: Number = None,
    paperless: Annotated[bool, typer.Option("--paperless")] = False,
    json: Json = False,
) -> None:
    if players is None:
        raise Misuse("plans.how_many")
    check_head_count(integer(players))
    room, allowed = Room(integer(players), paperless), checked_minutes(minutes)
    plans = _fitting(room, allowed)
    if json:
        session.show_json({"plans": [plan_data(each) for each in plans.values()]})
        return
    flags = [f"--players {room.people}", *([f"--minutes {allowed}"] * bool(allowed)), *(["--paperless"] * paperless)]
    session.show([*plan_list(plans, allowed), Text("plans.to_take", flags=" ".join(flags))])


def checked_minutes(typed: str | None) -> int | None:
    minutes = optional_integer(typed)
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise Refusal("time.minutes_range", most=MOST_MINUTES)
    return minutes


def _fitting(room: Room, minutes: int | None) -> dict[int, Plan]:
    if plans := planner.plans(room, minutes):
        return dict(enumerate(plans, start=1))
    raise Refusal("plans.none_fits", who=_who(room), minutes=minutes, least=planner.least_minutes(room))


def _who(room: Room) -> Text:
    return Text("plans.teams", count=room.teams) if room.teams else Text("plans.people", count=room.people)


def plan_for(session: ElectionSession, room: Room, minutes: int | None, number: int | None) -> Plan:
    """Without a number, it is the room as it is if only its speeches need change, and else staff choose."""
    if number == OVERRUN:
        return planner.shortest(room)
    if number is not None:
        plans = _fitting(room, minutes)
        if number not in plans:
            raise Refusal("plans.no_such", number=number, plans=len(plans))
        return plans[number]
    usual = planner.as_it_is(room)
    if minutes is None:
        return usual
    if (first := next(planner.shapes(room, minutes), None)) and first.has_the_shape:
        return first
    if room.keeps_speech:
        raise Refusal("setup.speech_too_long", speech=room.house.speech_seconds, needed=usual.minutes, minutes=minutes)
    plans, key = _fitting(room, minutes), "plans.needs_a_plan" if first else "plans.needs_teams"
    plans |= {} if first else {OVERRUN: planner.shortest(room)}
    unanswered = Refusal(key, who=_who(room), minutes=minutes, needed=planner.shortest(room).minutes)
    return plans[asked_plan(session, plans, minutes, unanswered)]


def asked_plan(session: ElectionSession, plans: Mapping[int, Plan], minutes: int | None, unanswered: Refusal) -> int:
    if not session.terminal.can_ask:
        offers = [Text("plans.with_flag", number=number, plan=plan_heading(each)) for number, each in plans.items()]
        raise Refusal("plans.with_offers", why=unanswered.text, offers=offers)
    session.show([Text("plans.ask", minutes=minutes), *plan_list(plans, minutes)])
    answer = as_integer(session.ask(Text("usage.which")))
    if answer is None or answer not in plans:
        raise Refusal("usage.cancelled")
    return answer
