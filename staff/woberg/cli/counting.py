"""Just the counting, for a table that plays on its own board. Neither command needs a saved game."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

import typer

from staff.cli.command import command
from staff.cli.options import Json
from staff.core.parsing import fold, shortened, words
from staff.core.text import Misuse, Refusal, Text
from staff.tabletop.rules import Seat
from staff.tabletop.seats import find_player
from staff.woberg.cli.session import WobergSession
from staff.woberg.cli.shared import BoardFile, named_board
from staff.woberg.rules.board import Board, place_name
from staff.woberg.rules.scoring import Position, general_scoring, paid_ranks, score_area
from staff.woberg.views import tables
from staff.woberg.views.lookup import SEATING, find_place

T = TypeVar("T")
Pairs = Annotated[list[str] | None, typer.Option(metavar="PLAYER=REGION")]


def _count(typed: str) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,100}", fold(typed)):
        raise Misuse("woberg.not_a_count", typed=shortened(typed))
    return int(fold(typed))


def _pair(typed: str, form: str) -> tuple[str, str]:
    name, _, value = typed.replace("＝", "=").rpartition("=")
    if not name.strip():
        raise Misuse("woberg.not_a_pair", typed=shortened(typed), form=form)
    return name.strip(), value


def _named_counts(typed: Sequence[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    # A shell does not split at a full-width space.
    for each in (part for argument in typed for part in re.split(r"(?<=\d)\u3000+(?=\S)", argument)):
        name, count = _pair(each, "red=3")
        if name in counts:
            raise Misuse("typed.named_twice", player=shortened(name))
        counts[name] = _count(count)
    return counts


@command("woberg score-region", "--values 5,3,1 --players 4 red=3 blue=3 green=1 --home red")
def woberg_score_region(
    session: WobergSession,
    counts: Annotated[list[str], typer.Argument(metavar="NAME=N...")],
    values: Annotated[str, typer.Option("--values", metavar="N,N,N")],
    players: Annotated[str, typer.Option("--players", metavar="N")],
    campaign: Annotated[bool, typer.Option("--campaign")] = False,
    home: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    json: Json = False,
) -> None:
    typed = re.split("[,、]", fold(values))
    if len(typed) != 3:
        raise Misuse("woberg.three_values", typed=shortened(values))
    first, second, third = map(_count, typed)
    size, members = SEATING.head_count(players), _named_counts(counts)
    names = list(members)
    if len(names) > size:
        raise Misuse("woberg.too_many_names", count=len(names), players=size)
    if strangers := [name for name in home or () if name.strip() not in names]:
        raise Misuse("woberg.home_of_nobody", typed=shortened(strangers[0]), names=names)
    at_home = [names.index(name.strip()) for name in home or ()]
    shares = score_area((first, second, third), size, list(members.values()), campaign, at_home)
    if json:
        session.show_json({name: share.points for name, share in zip(names, shares, strict=True)})
        return
    paid = Text("woberg.paid", players=size, ranks=paid_ranks(size), pays=tables.pays((first, second, third), size))
    ties = [Text("woberg.ties_drop")] if any(share.tied for share in shares) else []
    session.show([paid, tables.working_table(shares, names), *ties])


@command("woberg tally", "--players red,blue woberg=2,1 duin=2,0 --leader markt --home red=duin")
def woberg_tally(
    session: WobergSession,
    areas: Annotated[list[str] | None, typer.Argument(metavar="[REGION=N,N...]")] = None,
    names: Annotated[str, typer.Option("--players", metavar="NAME,NAME|N")] = "",
    leader: Annotated[str | None, typer.Option(metavar="REGION")] = None,
    home: Pairs = None,
    dial: Pairs = None,
    board: BoardFile = None,
    json: Json = False,
) -> None:
    asking = not areas and session.terminal.can_ask
    if not asking and not (areas and names):
        raise Misuse("woberg.tally_usage")
    town = named_board(board, None, session.language)
    if names:
        seats = SEATING.new_seats([names], session.language)
    else:
        seats = _asked(session, Text("woberg.ask_names"), lambda line: SEATING.new_seats([line], session.language))
    homes, dials = (_regions_of(town, seats, pairs or ()) for pairs in (home, dial))
    campaign = "" if leader is None else find_place(town.regions, leader)
    if asking:
        campaign = campaign or _asked_region(session, town, Text("woberg.ask_leader"))
        for n, seat in enumerate(seats):
            homes[n] = homes.get(n) or _asked_region(session, town, Text("woberg.ask_home", player=seat))
    if campaign in dials.values():
        raise Refusal("woberg_rules.dialled_campaign", allowed=[each for each in town.regions if each != campaign])
    counts = _asked_counts(session, town, seats) if asking else _typed_counts(town, seats, areas or ())
    members = tuple({area: row[n] for area, row in counts.items()} for n in range(len(seats)))
    position = Position(town, members, tuple(homes.get(n, "") for n in range(len(seats))), campaign)
    scoring, _ = general_scoring(position, dials, round=0)
    if json:
        session.show_json({seat.name: points for seat, points in zip(seats, scoring.points, strict=True)})
    else:
        session.show(tables.scoring_lines(scoring, seats))


def _regions_of(town: Board, seats: Sequence[Seat], pairs: Sequence[str]) -> dict[int, str]:
    regions: dict[int, str] = {}
    for name, region in (_pair(pair, "red=duin") for each in pairs for pair in each.split(",")):
        if (player := find_player(seats, name)) in regions:
            raise Misuse("typed.named_twice", player=seats[player])
        regions[player] = find_place(town.regions, region)
    return regions


def _row(seats: Sequence[Seat], typed: str) -> list[int]:
    row = [_count(word) for word in words([typed])]
    if len(row) != len(seats):
        raise Misuse("woberg.one_count_each", typed=shortened(typed), players=seats)
    return row


def _typed_counts(town: Board, seats: Sequence[Seat], typed: Sequence[str]) -> dict[str, list[int]]:
    counts = {}
    for name, row in (_pair(each, "duin=2,0,1") for each in typed):
        if (area := find_place(town.areas, name)) in counts:
            raise Misuse("woberg.area_twice", area=place_name(area))
        counts[area] = _row(seats, row)
    return counts


def _asked_counts(session: WobergSession, town: Board, seats: Sequence[Seat]) -> dict[str, list[int]]:
    def read(line: str) -> list[int]:
        return _row(seats, line) if line.strip() else [0] * len(seats)

    session.show([Text("woberg.type_counts", players=seats)])
    return {area: _asked(session, Text("woberg.ask_counts", area=place_name(area)), read) for area in town.areas}


def _asked_region(session: WobergSession, town: Board, question: Text) -> str:
    return _asked(session, question, lambda line: find_place(town.regions, line) if line.strip() else "")


def _asked(session: WobergSession, question: Text, read: Callable[[str], T]) -> T:
    """A slip is asked again, so that the lines before it are not lost."""
    while True:
        answer = session.ask(question)
        try:
            return read(answer)
        except Refusal as refusal:
            if not answer.strip():
                raise
            session.show([refusal.text], "refusal")
