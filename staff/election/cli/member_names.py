"""`staff names` in a team game."""

from collections.abc import Iterator, Sequence

from staff.core.names import some_people
from staff.core.parsing import is_yes, shortened
from staff.core.text import Refusal, Text
from staff.election.cli.session import ElectionSession
from staff.election.inputs.roster import Roster
from staff.election.inputs.roster_receipt import roster_report, roster_warnings
from staff.election.inputs.team_column import distinct, team_key
from staff.election.rules.entries import Rename
from staff.election.setup.member_changes import MemberChanges, compare_members
from staff.election.teams.state import TeamGame, members_of

_SHOWN = 50


def update_members(session: ElectionSession, game: TeamGame, roster: Roster, keep_readings: bool, yes: bool) -> None:
    """`game` is the latest reading."""
    seen = session.game_file.history.revision
    numbers, renamed = _teams_meant(game, roster)
    teams = {place: numbers[team_key(cell)] for place, cell in enumerate(roster.teams) if cell}
    changes = compare_members(game, roster.entrants, teams, keep_readings)
    entries, lines = [*renamed, *changes.entries], list(_change_lines(changes))
    if entries and not yes and any(each.is_named for each in game.members.values()):
        if session.terminal.can_ask:
            session.show(lines)
            if not is_yes(session.ask(Text("people.ask_names"))):
                raise Refusal("people.names_kept")
            lines = []
        elif game.terms and (changes.respelt or changes.moved):
            people = [*(each for _, each in changes.respelt), *changes.moved]
            raise Refusal("roster_teams.unsure", people=some_people(people, 3))
    after = session.game_file.enter(lambda _: entries, seen) if entries else None
    session.show(roster_report(roster, in_teams=True))
    session.show([*roster_warnings(roster), *lines], "warning")
    if after is None:
        session.show([Text("people.names_same")])
        return
    session.show([Text("roster_teams.updated" if game.paperless else "roster_teams.print_again")])
    session.show(after.warnings, "warning")


def _teams_meant(game: TeamGame, roster: Roster) -> tuple[dict[int | str, int], list[Rename]]:
    """The team for each of the column's keys. A new name goes to a team in which nobody has a name yet."""
    teams = [team for team in game.remaining if not team.bot]
    known: dict[int | str, int] = {key: team.number for team in teams for key in (team.number, team_key(team.name))}
    spelt = distinct(roster.teams)
    meant = {known[key] for key in spelt if key in known}
    vacant = [
        team.number
        for team in teams
        if team.number not in meant and not any(each.is_named for each in members_of(game, team.number))
    ]
    renamed = []
    for key, cell in spelt.items():
        if key not in known:
            if isinstance(cell, int) or not vacant:
                raise Refusal("roster_teams.no_such_team", path=roster.path, team=shortened(str(cell)))
            known[key] = vacant.pop(0)
            renamed.append(Rename(known[key], cell, ""))
    return known, renamed


def _change_lines(changes: MemberChanges) -> Iterator[Text]:
    respelt = [Text("people.becomes", player=old, name=each.name) for old, each in changes.respelt]
    groups: dict[str, Sequence[object]] = {
        "new": changes.new,
        "moved": changes.moved,
        "respelt": respelt,
        "unlisted": changes.unlisted,
    }
    for kind, people in groups.items():
        if people:
            yield Text(f"roster_teams.names_{kind}", people=some_people(people, _SHOWN))
