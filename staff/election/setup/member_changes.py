"""A list of names set against a team game's members."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import plain
from staff.election.rules import referee
from staff.election.rules.entries import Entrant, Entry
from staff.election.setup.name_changes import compare
from staff.election.teams import forming
from staff.election.teams.entries import RemoveMember, RenameMember
from staff.election.teams.state import Member, TeamGame, in_teams


class MemberChanges(Struct, frozen=True):
    entries: list[Entry]
    # As they would then be.
    new: list[Member]
    moved: list[Member]
    # Each with the name that they had.
    respelt: list[tuple[str, Member]]
    # Not on the list. They stay, since they may have walked in, or the list may be only of the latest to sign up.
    unlisted: list[Member]


def compare_members(
    game: TeamGame, people: Sequence[Entrant], teams: Mapping[int, int], keep_readings: bool = True
) -> MemberChanges:
    """`teams` has the team of each place in the list that gives one. Whoever was removed stays out."""
    named = {number: each for number, each in game.members.items() if each.is_named}
    changes = compare(replace(game, players=named, terms=(), handed_in={}), people, False, keep_readings)
    fresh = {each.number for each in (*changes.replacing, *changes.joining)}
    known = {place: named[each.number] for place, each in enumerate(changes.listed) if each.number not in fresh}
    entries: list[Entry] = [RenameMember(each.number, each.name, each.reading) for each in changes.renamed]
    after = in_teams(referee.enter(game, *entries))

    def enter(more: Sequence[Entry]) -> None:
        nonlocal after
        after = in_teams(referee.enter(after, *more))
        entries.extend(more)

    moving = {
        each.number: teams[at] for at, each in known.items() if each.remains and teams.get(at, each.team) != each.team
    }
    # All step out first, or two full teams could not exchange members.
    enter([RemoveMember(number, after.members[number].name) for number in moving])
    for number, team in moving.items():
        enter(forming.placing(after, after.members[number], team))
    new = []
    # Those with a team come first, so that the rest go where there is room.
    for place in sorted(set(range(len(people))) - known.keys(), key=lambda place: (place not in teams, place)):
        person, own = people[place], teams.get(place)
        # A head count's members are waiting for their names.
        waiting = [each for each in after.members.values() if each.remains and not each.is_named]
        if seat := next((each for each in waiting if own in (None, each.team)), None):
            new.append(seat.number)
            enter([RenameMember(seat.number, person.name, person.reading)])
            continue
        enter([RemoveMember(each.number, each.name) for each in waiting[-1:]])
        newcomer = forming.newcomer(after, person.name, person.reading)
        new.append(newcomer.number)
        enter(forming.placing(after, newcomer, own))

    listed = {each.number for each in known.values()}
    respelt = [each.number for each in changes.renamed if plain(each.name) != plain(named[each.number].name)]
    return MemberChanges(
        entries,
        [after.members[number] for number in new],
        [after.members[number] for number in moving],
        [(named[number].name, after.members[number]) for number in respelt],
        [each for number, each in named.items() if each.remains and number not in listed],
    )
