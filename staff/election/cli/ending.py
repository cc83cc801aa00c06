"""The commands for the end of the evening."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Accept, Json, Number, Player, Yes, optional_integer
from staff.core.text import Misuse, Refusal, Text
from staff.election.actions.chips import Settle, SettleChips
from staff.election.actions.evening import End
from staff.election.actions.finishing import Finish
from staff.election.cli.session import ElectionSession, act
from staff.election.rules.entries import Tell
from staff.election.rules.inquiries import inquiries
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.state import Game
from staff.election.views.explanation import explanation
from staff.election.views.lookup import find_cards, find_player
from staff.election.views.loose_ends import owed_data, owed_lines
from staff.election.views.reckonings import read_answer


@command("end", part="people")
def end(
    session: ElectionSession, abandon: Annotated[bool, typer.Option("--abandon")] = False, yes: Yes = False
) -> None:
    act(session, End(abandon), yes)


def _told(game: Game, card: str, *, answer: str, term: int | None) -> Tell:
    inquiry = next((each for each in inquiries(game) if each.card.id == card and term in (None, each.term)), None)
    if inquiry is None:
        raise Refusal("reckoning.not_asked", card=card)
    return inquiry.told(read_answer(game, inquiry, answer))


@command("settle", "100", part="end")
def settle(
    session: ElectionSession,
    cards: Annotated[list[str] | None, typer.Argument(metavar="[CARD]...")] = None,
    term: Number = None,
    every: Annotated[bool, typer.Option("--all")] = False,
    for_good: Annotated[bool, typer.Option("--for-good")] = False,
    chips: Annotated[bool, typer.Option("--chips")] = False,
    answer: Annotated[str | None, typer.Option("--with", metavar="LIST")] = None,
    json: Json = False,
) -> None:
    if answer is not None:
        if len(cards or ()) != 1 or not answer.strip() or every or chips or for_good or json:
            raise Misuse("reckoning.one_card")
        session.enter(
            lambda game: [_told(game, find_cards(game, cards or ())[0], answer=answer, term=optional_integer(term))]
        )
        return
    if not (cards or every or chips):
        game = session.game_file.read()
        session.show_json(owed_data(game)) if json else session.show(owed_lines(game) or [Text("owed.nothing")])
        return
    if json or (cards and every):
        raise Misuse("owed.usage")
    game = session.game_file.read()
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
    actions = [
        *(Settle(each.term, each.player, each.card.id, for_good and each.card.effect.lasting) for each in chosen),
        *moved,
    ]
    # One record, so that one undo takes them all back.
    session.enter(lambda latest: [entry for action in actions for entry in action.entries(latest)])


@command("finish", part="end")
def finish(session: ElectionSession, accept: Accept = False, yes: Yes = False) -> None:
    game_file = session.game_file
    if session.terminal.can_ask and not (yes or accept) and (doubts := Finish().doubts(game_file, game_file.read())):
        session.confirm(*doubts)
        accept = True
    session.show_receipt(Finish(accept).do(game_file))


@command("explain", "7", part="end")
def explain(session: ElectionSession, player: Player) -> None:
    game = session.game_file.read()
    session.show(explanation(game, find_player(game, player)))
