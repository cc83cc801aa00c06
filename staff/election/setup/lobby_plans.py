"""The planner for those who are in a lobby."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.rules.attendance import FEWEST_PLAYERS
from staff.election.rules.entries import ChangeHouse, Entry, HouseRules
from staff.election.rules.state import Game
from staff.election.schedule import planner, timing
from staff.election.schedule.planner import Plan, Room
from staff.election.teams.forming import check_teams, from_the_lobby
from staff.election.teams.state import TeamGame, members_of

# The number of the plan that overruns.
OVERRUN = 0
# In the largest terms, whoever may still come.
SHORTEST = ChangeHouse(timing.SHORTEST_SPEECH, timing.LARGEST_TERM, 1)


class WantPlan(Struct, frozen=True):
    """The room does not fit its time. `plans` are by number."""

    plans: dict[int, Plan]


class Shape(Struct, frozen=True):
    """What makes a plan the one that was chosen, whoever has come since. Its speeches follow the head count."""

    teams: int | None
    term_size: int
    candidacies: int
    overruns: bool = False


def room_in(game: Game) -> Room:
    """With the house rules that the game was made with, so that taking one plan does not renumber the others."""
    arrived = [player for player in game.remaining if player.checked_in]
    players = max(FEWEST_PLAYERS, len(arrived))
    if isinstance(game, TeamGame):
        people = sum(len(members_of(game, team.number)) for team in arrived)
        return Room(max(people, players), True, game.setup.house, teams=players)
    return Room(players, True, game.setup.house, bots=players - sum(not player.bot for player in arrived))


def plan_at_the_start(game: Game) -> Plan | None:
    """What Start would do now. None if staff must choose first."""
    room, minutes = room_in(game), game.setup.minutes
    chosen = replace(room, house=game.house)
    plan, is_chosen = (
        planner.as_it_is(chosen),
        game.changed_house or game.house.speech_seconds != HouseRules().speech_seconds,
    )
    overruns_by_choice = game.changed_house and all(
        getattr(game.house, rule) == getattr(SHORTEST, rule) for rule in SHORTEST.__struct_fields__
    )
    if minutes is None or overruns_by_choice or (is_chosen and plan.minutes <= minutes):
        return plan
    return next(planner.shapes(chosen, minutes), None)


def plans_for(game: Game) -> dict[int, Plan]:
    """By number. Where the room fits in no shape, the last is the one that overruns."""
    room, minutes = room_in(game), game.setup.minutes
    fitting = dict(enumerate(planner.plans(room, minutes), start=1))
    overruns = minutes is not None and planner.shortest(room).minutes > minutes
    return {**fitting, OVERRUN: planner.shortest(room)} if overruns else fitting


def plan_wanted(game: Game) -> WantPlan | None:
    return WantPlan(plans_for(game)) if game.in_lobby and plan_at_the_start(game) is None else None


def does_not_fit(game: Game) -> Refusal:
    room = room_in(game)
    key = "plans.choose_first" if planner.plans(room, game.setup.minutes) else "plans.overrun_first"
    who = "teams" if room.teams else "people"
    facts = {"minutes": game.setup.minutes, "needed": planner.shortest(room).minutes}
    return Refusal(key, who=Text(f"plans.{who}", count=room.teams or room.people), **facts)


def taking(game: Game, number: int) -> Sequence[Entry]:
    if not game.in_lobby:
        raise Refusal("party.already_started")
    if number == OVERRUN:
        return [SHORTEST]
    if (plan := plans_for(game).get(number)) is None:
        raise Refusal("plans.not_on_offer", number=number)
    return _entries(game, plan)


def shapes_of(plans: Mapping[int, Plan]) -> dict[int, Shape]:
    return {
        number: Shape(plan.teams, plan.house.term_size, plan.house.candidacies, number == OVERRUN)
        for number, plan in plans.items()
    }


def plan_in(game: Game, shape: Shape) -> Plan:
    """For those who are in now. It need not be on offer any more, so long as it fits."""
    if not game.in_lobby:
        raise Refusal("party.already_started")
    room, minutes = room_in(game), game.setup.minutes
    if room.teams and not shape.teams:
        raise Refusal("plans.in_teams_now")
    if shape.overruns:
        return planner.shortest(room)
    if (teams := None if room.teams else shape.teams) is not None:
        check_teams(teams, room.people - room.bots)
    usual = planner.as_it_is(room, teams)
    if not (1 <= shape.candidacies <= usual.house.candidacies and shape.term_size >= usual.house.term_size):
        raise Refusal("plans.outgrown")
    asked = replace(room, house=replace(room.house, term_size=shape.term_size, candidacies=shape.candidacies))
    plan = planner.as_it_is(asked, teams) if minutes is None else next(planner.shapes(asked, minutes, teams), None)
    if plan is None or (plan.house.term_size, plan.house.candidacies) != (shape.term_size, shape.candidacies):
        raise Refusal("plans.outgrown")
    return replace(plan, room=room)


def taking_shape(game: Game, shape: Shape) -> Sequence[Entry]:
    plan = plan_in(game, shape)
    return [SHORTEST] if shape.overruns else _entries(game, plan)


def _entries(game: Game, plan: Plan) -> Sequence[Entry]:
    house = ChangeHouse(plan.house.speech_seconds, plan.house.term_size, plan.house.candidacies)
    return [from_the_lobby(game, plan.teams), house] if plan.teams and not plan.room.teams else [house]
