"""Commands about who is here: the door, arrivals and departures, and changes to the schedule."""

from collections.abc import Sequence
from typing import Annotated

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import (
    Afresh,
    Named,
    Number,
    Player,
    Players,
    Yes,
    optional_integer,
)
from staff.core.names import some_people
from staff.core.parsing import as_integer, fold, is_yes, tidy
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.members import AddMember
from staff.election.actions.people import CheckIn, Join, NoShows, Presence, Rename
from staff.election.actions.schedule import DropOut, EvenOut, Swap
from staff.election.cli.member_names import update_members
from staff.election.cli.paperless import let_in
from staff.election.cli.roster import RosterFlags, roster_from
from staff.election.cli.session import ElectionSession, act
from staff.election.inputs.roster_receipt import roster_report, roster_warnings
from staff.election.inputs.roster_sheet import NONE
from staff.election.paperless import joining
from staff.election.paperless.passes import stored_passes
from staff.election.phones.links import player_passes
from staff.election.rules.player import Player as Person
from staff.election.schedule import changes
from staff.election.setup.name_changes import compare
from staff.election.setup.seats import is_unnamed
from staff.election.teams.state import TeamGame
from staff.election.views.lookup import find_player, find_players
from staff.election.views.name_changes import change_lines, headline
from staff.election.views.narration import some_of
from staff.journal import store

_NEW_SEAT = "new"
_SEATS_SHOWN = 12

Name = Annotated[list[str], typer.Argument(metavar="NAME...")]


@command("names", "signup.csv", part="door")
def names(
    session: ElectionSession,
    flags: RosterFlags,
    roster: Annotated[str, typer.Argument(metavar="FILE")],
    yes: Yes = False,
) -> None:
    game, seen = session.game_file.read(), session.game_file.history.revision
    read = roster_from(session, roster, flags)
    keep_readings = fold(flags.reading_column or "") != NONE
    if isinstance(game, TeamGame):
        update_members(session, game, read, keep_readings, yes)
        return
    if read.team_column:
        raise Refusal("roster_teams.plays_alone")
    update = compare(game, read.entrants, bool(read.number_column), keep_readings)
    entries = changes.load_names(game, update.entrants, numbered=True) if update.entrants else []
    lines = list(change_lines(game, update))
    if entries and update.is_update and not yes:
        if session.terminal.can_ask:
            session.show([*lines, *roster_warnings(read)])
            if not is_yes(session.ask(Text("people.ask_names"))):
                raise Refusal("people.names_kept")
            lines = []
        elif update.at_stake:
            raise Refusal("people.names_unsure", players=some_of(game, update.at_stake, 3), changes=headline(update))
    receipt = session.game_file.enter(lambda _: entries, seen) if entries else None
    session.show(roster_report(replace(read, entrants=update.listed)))
    session.show([*roster_warnings(read), *lines], "warning")
    if receipt is None:
        session.show([Text("people.names_same")])
        return
    if spare := sum(is_unnamed(player) for player in receipt.game.remaining):
        session.show([Text("setup.spare_numbers", count=spare)])
    if update.joining and not game.terms:
        session.show([Text("people.count_as_arrived", numbers=[entrant.number for entrant in update.joining])])
    _renew_passes(session, [entrant.number for entrant in update.replacing])
    session.show_receipt(receipt)


def _renew_passes(session: ElectionSession, players: list[int]) -> None:
    """Whoever had these numbers before may have been sent their links."""
    with store.opened(session.path) as file:
        were_issued = bool(stored_passes(file))
    if players and were_issued:
        player_passes(session.game_file, renew=players)
        session.show([Text("people.new_codes", numbers=players)], "warning")


@command("checkin", "3 7 12", part="door")
def checkin(session: ElectionSession, players: Players) -> None:
    act(session, CheckIn(find_players(session.game_file.read(), players)))


@command("no-shows", "--afresh", part="door")
def no_shows(session: ElectionSession, afresh: Afresh = False) -> None:
    act(session, NoShows(afresh))


@command("join", "Kai", part="people")
def join(
    session: ElectionSession,
    name: Name,
    number: Number = None,
    reading: Named = None,
    seat: Annotated[str | None, typer.Option(metavar="PLAYER|new")] = None,
) -> None:
    if seat is not None and number is not None and fold(seat) != _NEW_SEAT:
        raise Misuse("people.seat_or_number")
    game, seen = session.game_file.read(), None
    action, party = (
        Join(tidy(" ".join(name)), reading or "", number=optional_integer(number)),
        session.game_file.ledger.party,
    )
    if party and seat is None and number is None and joining.waiting_as(party, action.name):
        let_in(session, action.name)
        return
    if isinstance(game, TeamGame):
        if seat is not None or number is not None:
            raise Refusal("teams.no_seat_of_their_own", name=action.name)
        act(session, AddMember(action.name, action.reading))
        if same := action.namesakes(game):
            session.show([Text("teams.namesake", members=same)], "warning")
        return
    offered = action.seats_on_offer(game) if seat is None and game.setup.chip_mode == "dealt" else []
    if offered and session.terminal.can_ask:
        # A name that would be refused is refused before the question.
        action.entries(game)
        seen, seat = session.game_file.history.revision, _ask_seat(session, action.name, offered)
    taken = None if seat is None or fold(seat) == _NEW_SEAT else find_player(game, seat)
    receipt = replace(action, seat=taken).do(session.game_file, seen)
    if taken is not None:
        key = "sheet.seat_taken" if game.dealt else "people.seat_taken"
        session.show([Text(key, name=action.name, player=game.player(taken), number=taken)])
    elif offered and seat is None:
        free = [player.number for player in offered]
        session.show([Text("people.seat_was_free", players=some_of(game, free, 3), number=free[0])], "warning")
    if len(namesakes := [player.number for player in action.namesakes(receipt.game)]) > 1:
        session.show([Text("setup.shared_name", name=action.name, numbers=namesakes)], "warning")
    session.show_receipt(receipt)


def _ask_seat(session: ElectionSession, name: str, offered: Sequence[Person]) -> str:
    """The answer is the number on the envelope, so that it cannot be taken for a place in a menu."""
    session.show([Text("people.seats_free", players=some_people(offered, _SEATS_SHOWN))])
    answer = session.ask(Text("people.ask_seat", name=name, number=offered[0].number))
    if as_integer(answer) == 0 or fold(answer) == _NEW_SEAT:
        return _NEW_SEAT
    if as_integer(answer) not in [player.number for player in offered]:
        raise Refusal("people.no_seat_chosen")
    return answer


@command("leave", "7", part="people")
def leave(session: ElectionSession, players: Players) -> None:
    act(session, Presence(find_players(session.game_file.read(), players), "left"))


@command("away", "7", part="people")
def away(session: ElectionSession, players: Players) -> None:
    act(session, Presence(find_players(session.game_file.read(), players), "away"))


@command("back", "7", part="people")
def back(session: ElectionSession, players: Players) -> None:
    act(session, Presence(find_players(session.game_file.read(), players), "here"))


@command("rename", "7 Gus", part="people")
def rename(session: ElectionSession, player: Player, name: Name, reading: Named = None) -> None:
    number = find_player(session.game_file.read(), player)
    receipt = Rename(number, " ".join(name), reading).do(session.game_file)
    if reading is None and (kept := receipt.game.player(number).reading):
        receipt = replace(receipt, lines=[*receipt.lines, Text("people.reading_kept", reading=kept)])
    session.show_receipt(receipt)


@command("swap", "7 12", part="people")
def swap(session: ElectionSession, player: Player, other: Player, term: Number = None) -> None:
    game = session.game_file.read()
    act(session, Swap(find_player(game, player), find_player(game, other), optional_integer(term)))


@command("dropout", "7 --later", part="people")
def dropout(session: ElectionSession, player: Player, later: Annotated[bool, typer.Option("--later")] = False) -> None:
    act(session, DropOut(find_player(session.game_file.read(), player), later))


@command("reschedule", part="people")
def reschedule(session: ElectionSession, afresh: Afresh = False) -> None:
    act(session, EvenOut(afresh))
