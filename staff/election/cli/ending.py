"""The commands for the end of the evening."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Accept, Json, Number, Player, Yes, optional_integer
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.finishing import finish_game, left_open, obstacles
from staff.election.claims.table import ClaimReader
from staff.election.cli.session import ElectionSession
from staff.election.rules import referee
from staff.election.rules.entries import EndEarly, Entry, Finish, SettleChips
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.state import Game
from staff.election.views.explanation import explanation
from staff.election.views.lookup import find_cards, find_player
from staff.election.views.loose_ends import owed_data, owed_lines
from staff.election.views.plans import who_would_be_short


@command("end", part="people")
def end(
    session: ElectionSession, abandon: Annotated[bool, typer.Option("--abandon")] = False, yes: Yes = False
) -> None:
    def make(game: Game) -> list[Entry]:
        if game.open_term and not abandon:
            raise Refusal("turn.abandon_term", term=game.term_number)
        return [EndEarly()]

    seen = None
    if session.terminal.can_ask and not yes:
        game, seen = session.game_file.read(), session.game_file.history.revision
        if short := who_would_be_short(game, referee.enter(game, *make(game))):
            session.confirm(short, Text("time.ask_end"))
    session.enter(make, seen)


@command("settle", "100", part="end")
def settle(
    session: ElectionSession,
    cards: Annotated[list[str] | None, typer.Argument(metavar="[CARD]...")] = None,
    term: Number = None,
    every: Annotated[bool, typer.Option("--all")] = False,
    for_good: Annotated[bool, typer.Option("--for-good")] = False,
    chips: Annotated[bool, typer.Option("--chips")] = False,
    json: Json = False,
) -> None:
    if not (cards or every or chips):
        game = session.game_file.read()
        session.show_json(owed_data(game)) if json else session.show(owed_lines(game) or [Text("owed.nothing")])
        return
    if json or (cards and every):
        raise Misuse("owed.usage")

    def make(game: Game) -> list[Entry]:
        owed = [each for each in owed_cards(game) if optional_integer(term) in (None, each.term)]
        moved = [SettleChips()] if owed_chips(game) and (chips or (every and term is None)) else []
        if chips and not moved:
            raise Refusal("owed.no_chips")
        if every and not (owed or moved):
            raise Refusal("owed.nothing")
        chosen = list(owed) if every else []
        for card in find_cards(game, cards or ()):
            oldest = next((each for each in owed if each.card.id == card and each not in chosen), None)
            if oldest is None:
                raise Refusal("owed.not_owed", card=card)
            chosen.append(oldest)
        return [*(each.settled(for_good) for each in chosen), *moved]

    session.enter(make)


@command("finish", part="end")
def finish(session: ElectionSession, accept: Accept = False, yes: Yes = False) -> None:
    if session.terminal.can_ask and not (yes or accept):
        reader = ClaimReader(session.game_file)
        game = reader.read()
        referee.check(game, Finish())
        if accept := any(obstacles(game, reader.reviews)):
            session.confirm(left_open(game, reader.reviews), Text("owed.finish_anyway"))
    session.show_receipt(finish_game(session.game_file, accept))


@command("explain", "7", part="end")
def explain(session: ElectionSession, player: Player) -> None:
    game = session.game_file.read()
    session.show(explanation(game, find_player(game, player)))
