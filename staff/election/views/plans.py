"""A plan for the evening in plain words, with what it costs, and as data."""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import TypedDict

from staff.core.text import Text
from staff.election.rules.state import Game
from staff.election.schedule import planner
from staff.election.schedule.planner import Plan
from staff.election.setup.lobby_plans import does_not_fit, plan_at_the_start


class PlanData(TypedDict):
    teams: int | None
    terms: int
    candidates: int
    candidacies: int
    speech: int
    minutes: int


def plan_data(plan: Plan) -> PlanData:
    return {
        "teams": plan.teams,
        "terms": plan.terms,
        "candidates": plan.house.term_size,
        "candidacies": plan.house.candidacies,
        "speech": plan.house.speech_seconds,
        "minutes": plan.minutes,
    }


def plan_who(plan: Plan) -> Text:
    least, most = plan.team_sizes
    if plan.teams is None:
        return Text("plans.alone", count=plan.players)
    if plan.room.teams:
        return Text("plans.teams", count=plan.teams)
    return Text(
        "plans.teams_of", count=plan.teams, size=least if least == most else Text("plans.or", least=least, most=most)
    )


def plan_heading(plan: Plan) -> Text:
    return Text("plans.heading", who=plan_who(plan), terms=plan.terms, minutes=plan.minutes)


def plan_costs(plan: Plan, minutes: int | None) -> Iterator[Text]:
    """Its shape, and then each thing that it gives up. `minutes` is the time that there is."""
    house, preferred = plan.house, plan.room.house
    who = "teams" if plan.teams else "alone"
    times = Text(f"plans.times_{house.candidacies}")
    yield Text(f"plans.shape_{who}", times=times, size=house.term_size, speech=house.speech_seconds)
    if minutes is not None and plan.minutes > minutes:
        yield Text("plans.overruns", minutes=plan.minutes - minutes)
    if plan.teams and not plan.room.teams:
        yield Text("plans.large_teams" if plan.team_sizes[1] > planner.SMALL_TEAM else "plans.shared")
        yield from [Text("plans.without_bots")] if plan.room.bots else []
    if house.speech_seconds < planner.FULL_SPEECH:
        yield Text("plans.short_speeches")
    if house.term_size > preferred.term_size:
        yield Text("plans.long_odds", size=house.term_size, usual=preferred.term_size)
    if house.candidacies == 1 < preferred.candidacies:
        yield Text("plans.one_chance")


def plan_list(plans: Mapping[int, Plan], minutes: int | None) -> Iterator[Text]:
    for number, plan in plans.items():
        yield Text("usage.option", number=number, what=plan_heading(plan))
        yield from (Text("time.detail", what=cost) for cost in plan_costs(plan, minutes))


def what_teams_save(plan: Plan, key: str) -> list[Text]:
    """For a long game with no time given. `key` is the sentence, which says how to have the teams."""
    if plan.teams or plan.minutes <= planner.LONG_EVENING_MINUTES:
        return []
    return [
        Text(key, minutes=plan.minutes, who=plan_who(other), shorter=other.minutes, teams=other.teams)
        for other in planner.plans(plan.room, None)[1:]
    ]


def teams_would_save(lobby: Game, key: str) -> list[Text]:
    plan = plan_at_the_start(lobby)
    return what_teams_save(plan, key) if plan and lobby.setup.minutes is None else []


def length_now(lobby: Game) -> Text:
    """How long the game would take if it started now, and how that compares with its time."""
    if (plan := plan_at_the_start(lobby)) is None:
        return does_not_fit(lobby).text
    if (minutes := lobby.setup.minutes) is None:
        return Text("plans.now", plan=plan_heading(plan))
    return Text(
        "plans.now_over" if plan.minutes > minutes else "plans.now_within", plan=plan_heading(plan), minutes=minutes
    )


def sentences(texts: Iterable[Text]) -> Text:
    """One after another, on a line."""
    return reduce(lambda first, second: Text("lobby.sentences", first=first, second=second), texts)
