"""What was read from a roster, told so that any misread shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from staff.core.names import some_people
from staff.core.parsing import shortened
from staff.core.text import Refusal, Text
from staff.election.inputs.roster import Roster
from staff.election.inputs.signups import LeftOut
from staff.election.rules.attendance import FEWEST_PLAYERS, new_player
from staff.election.setup.new_game import check_head_count

_SKIPPED_SHOWN = 3
_NAMES_SHOWN = 50
_EXAMPLES_SHOWN = 5
_USUAL_ENCODINGS = ("cp1252", "mac_roman", "cp932", "euc_jp")


def check_enough(roster: Roster) -> None:
    if roster.left_out and len(roster.entrants) < FEWEST_PLAYERS:
        facts = {"count": len(roster.entrants), "least": FEWEST_PLAYERS, "others": len(roster.left_out)}
        raise Refusal("setup.too_few_left", path=roster.path, why=roster.left_out[0].reason.why, **facts)
    check_head_count(len(roster.entrants))


def roster_report(roster: Roster, in_teams: bool = False) -> Iterator[Text]:
    """What was taken from where. In teams, people have no numbers."""
    first, last = roster.entrants[0], roster.entrants[-1]
    yield Text(
        "setup.read_names",
        count=len(roster.entrants),
        path=roster.path.name,
        columns=roster.name_columns,
        first=first.name if in_teams else new_player(first),
        last=last.name if in_teams else new_player(last),
    )
    if roster.team_column:
        yield Text("roster_teams.read", column=roster.team_column)
    if roster.number_column and not in_teams:
        yield Text("setup.read_numbers", column=roster.number_column)
    if roster.ticket_columns and not in_teams:
        yield Text("setup.not_badges", columns=roster.ticket_columns)
    if read_out := next((entrant for entrant in roster.entrants if entrant.reading), None):
        yield Text("setup.read_readings", columns=roster.reading_columns, name=read_out.name, reading=read_out.reading)
    if roster.unused_readings:
        yield Text("setup.unused_readings", columns=roster.unused_readings)
    if roster.skipped:
        rows = [Text("setup.row", row=row.number, text=shortened(" ".join(row.filled))) for row in roster.skipped]
        more = [Text("entry.more", count=len(rows) - _SKIPPED_SHOWN)] if len(rows) > _SKIPPED_SHOWN else []
        yield Text("setup.skipped", rows=[*rows[:_SKIPPED_SHOWN], *more])
    for name, count in Counter(entrant.name for entrant in roster.entrants).items():
        if count > 1 and in_teams:
            yield Text("roster_teams.shared_name", name=name, count=count)
        elif count > 1:
            numbers = [entrant.number for entrant in roster.entrants if entrant.name == name]
            yield Text("setup.shared_name", name=name, numbers=numbers)


def roster_warnings(roster: Roster) -> Iterator[Text]:
    """Who was left out, who may be several people, and the names that a wrong encoding would have spoiled."""
    by_reason: dict[str, list[LeftOut]] = {}
    for each in roster.left_out:
        by_reason.setdefault(each.reason.word or repr(each.reason.why), []).append(each)
    for group in by_reason.values():
        yield Text("setup.left_out", why=group[0].reason.why, names=_some([e.name for e in group], _NAMES_SHOWN))
    if words := list(dict.fromkeys(each.reason.word for each in roster.left_out if each.reason.word)):
        yield Text("setup.to_keep", word=words[0])
    if roster.with_company:
        yield Text("files.with_company", names=some_people(roster.with_company, _NAMES_SHOWN))
    if roster.encoding:
        facts = {"path": roster.path.name, "encoding": roster.encoding}
        if foreign := [entrant.name for entrant in roster.entrants if not entrant.name.isascii()]:
            other = [each for each in _USUAL_ENCODINGS if each != roster.encoding.replace("-", "_")]
            # Where most names are at stake, any few will show a wrong encoding.
            limit = _EXAMPLES_SHOWN if 2 * len(foreign) > len(roster.entrants) else _NAMES_SHOWN
            yield Text("setup.encoding_names", names=_some(foreign, limit), other=other, **facts)
        else:
            yield Text("setup.encoding", **facts)


def _some(names: Sequence[str], limit: int) -> list[object]:
    return some_people([shortened(name) for name in names], limit)
