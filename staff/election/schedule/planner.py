"""Fitting a room into its time: whether people play alone or in teams, and in what shape."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.election.rules.entries import HouseRules
from staff.election.schedule import timing
from staff.election.schedule.planning import term_count
from staff.election.teams.state import FEWEST_TEAMS, LARGEST_TEAM, MOST_TEAMS

# The rulebook's shape has speeches of at least this, and teams of at most this.
FULL_SPEECH, SMALL_TEAM = 30, 6
_SPEECH_STEP = 5
_USUAL_TEAM = 5
_MOST_OFFERED = 3
LONG_EVENING_MINUTES = 180


class Room(Struct, frozen=True):
    """`house` has the shape that is preferred."""

    people: int
    paperless: bool
    house: HouseRules = HouseRules()
    # Set if the teams are settled already.
    teams: int | None = None
    keeps_speech: bool = False
    # Those of the people who cannot be in a team.
    bots: int = 0


class Plan(Struct, frozen=True):
    room: Room
    # None if people play alone.
    teams: int | None
    house: HouseRules

    @property
    def players(self) -> int:
        return self.teams or self.room.people

    @property
    def terms(self) -> int:
        return term_count(self.players, self.house)

    @property
    def seconds(self) -> int:
        return timing.evening_seconds(self.players, self.house, self.room.paperless)

    @property
    def minutes(self) -> int:
        return -(-self.seconds // 60)

    @property
    def team_sizes(self) -> tuple[int, int]:
        """The smallest and the largest."""
        people = self.room.people - self.room.bots
        return people // self.players, -(-people // self.players)

    @property
    def has_the_shape(self) -> bool:
        """Speeches aside."""
        preferred = self.room.house
        return self.house.candidacies == preferred.candidacies and self.house.term_size <= preferred.term_size


def longest_speech(longest: int, fits: Callable[[int], bool]) -> int | None:
    shorter = range((longest - 1) // _SPEECH_STEP * _SPEECH_STEP, timing.SHORTEST_SPEECH - 1, -_SPEECH_STEP)
    return next(filter(fits, (longest, *shorter)), None)


def as_it_is(room: Room, teams: int | None = None) -> Plan:
    """The room is waiting, so terms that are too large for it are bent and not refused."""
    teams = teams or room.teams
    size = min(room.house.term_size, timing.largest_term(teams or room.people))
    return Plan(room, teams, replace(room.house, term_size=size))


def shortest(room: Room, teams: int | None = None) -> Plan:
    plan = as_it_is(room, teams)
    speech = room.house.speech_seconds if room.keeps_speech else timing.SHORTEST_SPEECH
    house = replace(plan.house, speech_seconds=speech, candidacies=1, term_size=timing.largest_term(plan.players))
    return replace(plan, house=house)


def least_minutes(room: Room) -> int:
    return min(shortest(room, teams).minutes for teams in (None, *_team_counts(room)))


def shapes(room: Room, minutes: int, teams: int | None = None) -> Iterator[Plan]:
    """For each number of candidacies, the smallest terms that fit, with the longest speeches."""
    usual = as_it_is(room, teams)
    for candidacies in range(usual.house.candidacies, 0, -1):
        for size in range(usual.house.term_size, timing.largest_term(usual.players) + 1):
            house = replace(usual.house, candidacies=candidacies, term_size=size)
            if plan := _fitted(replace(usual, house=house), minutes):
                yield plan
                break


def _fitted(plan: Plan, minutes: int) -> Plan | None:
    def speaking(speech: int) -> Plan:
        return replace(plan, house=replace(plan.house, speech_seconds=speech))

    if plan.room.keeps_speech:
        return plan if plan.minutes <= minutes else None
    speech = longest_speech(timing.LONGEST_SPEECH, lambda speech: speaking(speech).minutes <= minutes)
    return speaking(speech) if speech else None


def _team_counts(room: Room, sizes: Sequence[int] = range(2, LARGEST_TEAM + 1)) -> list[int]:
    """The smallest teams first."""
    people = room.people - room.bots
    counts = dict.fromkeys(max(FEWEST_TEAMS, -(-people // size)) for size in sizes)
    return [] if room.teams else [count for count in counts if count <= MOST_TEAMS and count < people]


def _cost(plan: Plan) -> tuple[int, bool]:
    """How far it is from the rulebook's shape. At each step, playing alone comes before teams."""
    is_full = plan.house.speech_seconds >= FULL_SPEECH or plan.room.keeps_speech
    if not plan.has_the_shape:
        step = 4 + plan.room.house.candidacies - plan.house.candidacies
    elif plan.team_sizes[1] > SMALL_TEAM:
        step = 2 if is_full else 3
    else:
        step = 0 if is_full else 1
    return step, plan.teams is not None


def plans(room: Room, minutes: int | None) -> list[Plan]:
    """A few that fit, the best first. With no time given, the room as it is, and in teams of the usual size."""
    if minutes is None:
        counts = _team_counts(room, range(_USUAL_TEAM, LARGEST_TEAM + 1))
        return [as_it_is(room, teams) for teams in (None, *counts[:1])]
    best: dict[tuple[int, bool], Plan] = {}
    for teams in (None, *_team_counts(room)):
        for plan in shapes(room, minutes, teams):
            best.setdefault(_cost(plan), plan)
    ranked = [best[cost] for cost in sorted(best)]
    if (0, False) in best:
        return [plan for plan in ranked if _cost(plan)[0] == 0]
    alone = [plan for plan in ranked if plan.teams is None][:1]
    return [plan for place, plan in enumerate(ranked) if place < _MOST_OFFERED or plan in alone]
