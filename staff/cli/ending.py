"""The commands for the end of the evening."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.options import Accept, Json, Number, Player, Yes, optional_integer
from staff.cli.session import Session
from staff.desk.claims import ClaimReader, finish_game
from staff.desk.reports import export_results, reports_of
from staff.election import rules
from staff.election.entries import EndEarly, Entry, Finish
from staff.election.lookup import find_cards, find_player
from staff.election.manual_cards import owed_cards
from staff.election.state import Game
from staff.text import Misuse, Refusal, Text
from staff.views.claim_list import left_open
from staff.views.explanation import explanation
from staff.views.loose_ends import owed_data, owed_lines


def end(session: Session, abandon: Annotated[bool, typer.Option("--abandon")] = False) -> None:
    def make(game: Game) -> list[Entry]:
        if game.open_term and not abandon:
            raise Refusal("turn.abandon_term", term=game.term_number)
        return [EndEarly()]

    session.enter(make)


def settle(
    session: Session,
    cards: Annotated[list[str] | None, typer.Argument(metavar="[CARD]...")] = None,
    term: Number = None,
    every: Annotated[bool, typer.Option("--all")] = False,
    for_good: Annotated[bool, typer.Option("--for-good")] = False,
    json: Json = False,
) -> None:
    if not (cards or every):
        game = session.desk.read()
        session.show_json(owed_data(game)) if json else session.show(owed_lines(game) or [Text("owed.nothing")])
        return
    if json or (cards and every):
        raise Misuse("owed.usage")

    def make(game: Game) -> list[Entry]:
        owed = [each for each in owed_cards(game) if optional_integer(term) in (None, each.term)]
        if every and not owed:
            raise Refusal("owed.nothing")
        chosen = list(owed) if every else []
        for card in find_cards(game, cards or ()):
            oldest = next((each for each in owed if each.card.id == card and each not in chosen), None)
            if oldest is None:
                raise Refusal("owed.not_owed", card=card)
            chosen.append(oldest)
        return [each.settled(for_good) for each in chosen]

    session.enter(make)


def finish(session: Session, accept: Accept = False, yes: Yes = False) -> None:
    if session.terminal.can_ask and not yes:
        reader = ClaimReader(session.desk)
        game = reader.read()
        rules.check(game, Finish(accept))
        if warnings := left_open(game, reader.reviews):
            session.confirm(warnings, Text("owed.finish_anyway"))
    session.report(finish_game(session.desk, accept))


def explain(session: Session, player: Player) -> None:
    game = session.desk.read()
    session.show(explanation(game, find_player(game, player)))


def export(session: Session, file: Annotated[str, typer.Argument(metavar="FILE")]) -> None:
    desk = session.open()
    game, reports = desk.read(), reports_of(desk)
    if file == "-":
        sys.stdout.buffer.write(reports.formats[".csv"](game, desk.history, session.language).content)
        sys.stdout.flush()
    else:
        session.show(export_results(desk, Path(file), session.language))
    # Standard output may be the CSV itself.
    session.show(reports.caveats(game), "refusal" if file == "-" else "warning")
