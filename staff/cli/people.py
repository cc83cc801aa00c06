"""Commands about who is here: the door, arrivals and departures, and changes to the schedule."""

from collections.abc import Sequence
from typing import Annotated

import typer
from msgspec.structs import replace

from staff.cli.options import Afresh, Filters, Named, Number, Player, Players, Reasons, Yes, optional_integer
from staff.cli.roster import roster_flags, roster_from, roster_report, roster_warnings
from staff.cli.session import Session
from staff.desk.passes import player_passes, stored_passes
from staff.election import mishaps, seats, state
from staff.election.entries import Entry, Presence, Rename
from staff.election.lookup import find_player, find_players
from staff.election.name_changes import compare
from staff.election.seats import is_unnamed
from staff.election.state import Game
from staff.files.roster_sheet import NONE
from staff.journal import store
from staff.names import some_people
from staff.text import Misuse, Refusal, Text
from staff.typed import as_integer, fold, is_yes, loose, tidy
from staff.views.name_changes import change_lines, headline
from staff.views.narration import some_of

_NEW_SEAT = "new"
_SEATS_SHOWN = 12

Name = Annotated[list[str], typer.Argument(metavar="NAME...")]


def names(
    session: Session,
    roster: Annotated[str, typer.Argument(metavar="FILE")],
    column: Named = None,
    number_column: Named = None,
    reading_column: Named = None,
    keep: Reasons = None,
    drop: Reasons = None,
    where: Filters = None,
    first_row: Number = None,
    sheet: Named = None,
    separator: Named = None,
    encoding: Named = None,
    yes: Yes = False,
) -> None:
    game, seen = session.desk.read(), session.desk.history.revision
    flags = roster_flags(column, number_column, reading_column, first_row, sheet, separator, encoding)
    read = roster_from(session, roster, flags, keep, drop, where)
    changes = compare(game, read.entrants, bool(read.number_column), fold(reading_column or "") != NONE)
    entries = mishaps.load_names(game, changes.entrants, numbered=True) if changes.entrants else []
    lines = list(change_lines(game, changes))
    if entries and changes.is_update and not yes:
        if session.terminal.can_ask:
            session.show([*lines, *roster_warnings(roster, read)])
            if not is_yes(session.ask(Text("people.ask_names"))):
                raise Refusal("people.names_kept")
            lines = []
        elif changes.at_stake:
            raise Refusal("people.names_unsure", players=some_of(game, changes.at_stake, 3), changes=headline(changes))
    receipt = session.desk.enter(lambda _: entries, seen) if entries else None
    session.show(roster_report(roster, replace(read, entrants=changes.listed)))
    session.show([*roster_warnings(roster, read), *lines], "warning")
    if receipt is None:
        session.show([Text("people.names_same")])
        return
    if spare := sum(is_unnamed(player) for player in receipt.game.remaining):
        session.show([Text("setup.spare_numbers", count=spare)])
    if changes.joining and not game.terms:
        session.show([Text("people.count_as_arrived", numbers=[entrant.number for entrant in changes.joining])])
    _renew_passes(session, [entrant.number for entrant in changes.replacing])
    session.report(receipt)


def _renew_passes(session: Session, players: list[int]) -> None:
    """Whoever had these numbers before may have been sent their links."""
    with store.opened(session.path) as file:
        were_issued = bool(stored_passes(file))
    if players and were_issued:
        player_passes(session.desk, renew=players)
        session.show([Text("people.new_codes", numbers=players)], "warning")


def checkin(session: Session, players: Players) -> None:
    session.enter(lambda game: mishaps.check_in(game, find_players(game, players)))


def no_shows(session: Session, afresh: Afresh = False) -> None:
    session.enter(lambda game: mishaps.drop_no_shows(game, afresh))


def join(
    session: Session,
    name: Name,
    number: Number = None,
    reading: Named = None,
    seat: Annotated[str | None, typer.Option(metavar="PLAYER|new")] = None,
) -> None:
    if seat is not None and number is not None and fold(seat) != _NEW_SEAT:
        raise Misuse("people.seat_or_number")
    full_name, spoken = tidy(" ".join(name)), tidy(reading or "")
    game, seen = session.desk.read(), None
    has_choice = seat is None and number is None and game.setup.chip_mode == "dealt"
    offered = seats.on_offer(game, full_name) if has_choice else []
    if offered and session.terminal.can_ask:
        # A name that would be refused is refused before the question.
        mishaps.join(game, full_name, spoken)
        seen, seat = session.desk.history.revision, _ask_seat(session, full_name, offered)

    if seat is None or fold(seat) == _NEW_SEAT:
        receipt = session.desk.enter(lambda game: mishaps.join(game, full_name, spoken, optional_integer(number)), seen)
        if offered and seat is None:
            free = [player.number for player in offered]
            session.show([Text("people.seat_was_free", players=some_of(game, free, 3), number=free[0])], "warning")
    else:
        taken = find_player(game, seat)
        receipt = session.desk.enter(lambda game: seats.take(game, taken, full_name, spoken), seen)
        session.show([Text("people.seat_taken", name=full_name, player=game.player(taken), number=taken)])
    namesakes = [player.number for player in receipt.game.players.values() if loose(player.name) == loose(full_name)]
    if len(namesakes) > 1:
        session.show([Text("setup.shared_name", name=full_name, numbers=namesakes)], "warning")
    session.report(receipt)


def _ask_seat(session: Session, name: str, offered: Sequence[state.Player]) -> str:
    """The answer is the number on the envelope, so that it cannot be taken for a place in a menu."""
    session.show([Text("people.seats_free", players=some_people(offered, _SEATS_SHOWN))])
    answer = session.ask(Text("people.ask_seat", name=name, number=offered[0].number))
    if as_integer(answer) == 0 or fold(answer) == _NEW_SEAT:
        return _NEW_SEAT
    if as_integer(answer) not in [player.number for player in offered]:
        raise Refusal("people.no_seat_chosen")
    return answer


def _set_presence(session: Session, players: list[str], presence: Presence) -> None:
    session.enter(lambda game: mishaps.set_presence(game, find_players(game, players), presence))


def leave(session: Session, players: Players) -> None:
    _set_presence(session, players, "left")


def away(session: Session, players: Players) -> None:
    _set_presence(session, players, "away")


def back(session: Session, players: Players) -> None:
    _set_presence(session, players, "here")


def rename(session: Session, player: Player, name: Name, reading: Named = None) -> None:
    def make(game: Game) -> list[Entry]:
        renamed = game.player(find_player(game, player))
        kept[:] = [renamed.reading] if reading is None and renamed.reading else []
        return [Rename(renamed.number, tidy(" ".join(name)), renamed.reading if reading is None else tidy(reading))]

    kept: list[str] = []
    receipt = session.desk.enter(make)
    lines = [*receipt.lines, *(Text("people.reading_kept", reading=each) for each in kept)]
    session.report(replace(receipt, lines=lines))


def swap(session: Session, player: Player, other: Player, term: Number = None) -> None:
    session.enter(
        lambda game: mishaps.swap_terms(
            game, find_player(game, player), find_player(game, other), optional_integer(term)
        )
    )


def dropout(session: Session, player: Player, later: Annotated[bool, typer.Option("--later")] = False) -> None:
    session.enter(lambda game: mishaps.drop_out(game, find_player(game, player), later))


def reschedule(session: Session, afresh: Afresh = False) -> None:
    session.enter(mishaps.plan_afresh if afresh else mishaps.even_out)
