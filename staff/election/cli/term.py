"""The commands of a term."""

from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Accept, Cards, Choices, Counts, Player, Players, Preview, Yes
from staff.core.text import Refusal, Text
from staff.election.actions.schedule import Lineup
from staff.election.actions.term import CountHands, Pledge
from staff.election.cli.session import ElectionSession, act
from staff.election.rules import enactment, guards, referee
from staff.election.rules.campaign import janken_entry
from staff.election.rules.entries import Choice
from staff.election.rules.state import Game
from staff.election.views.enactment_steps import draw_notice, foreseen_prices, option_lines, working_lines
from staff.election.views.lookup import find_cards, find_player, find_players, read_choice, read_votes


@command("term open", part="term")
def term_open(
    session: ElectionSession,
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER]...")] = None,
    extra: Annotated[bool, typer.Option("--extra")] = False,
    yes: Yes = False,
) -> None:
    act(session, Lineup(find_players(session.game_file.read(), players or ()), extra), yes)


@command("pledge", "7 11 84", part="term")
def pledge(
    session: ElectionSession, player: Player, cards: Cards, ahead: Annotated[bool, typer.Option("--next")] = False
) -> None:
    game = session.game_file.read()
    act(session, Pledge(find_player(game, player), find_cards(game, cards), ahead))


@command("count", "5 5 2 2 1", part="term")
def count(session: ElectionSession, counts: Counts, accept: Accept = False) -> None:
    game = session.game_file.read()
    act(session, CountHands(read_votes(counts, len(game.voters(guards.open_term(game)))), accept))


@command("janken", "7 12", part="term")
def janken(session: ElectionSession, players: Players) -> None:
    session.enter(lambda game: [janken_entry(game, find_players(game, players))])


@command("enact", "--swap 12 --choose 7=84", part="term")
def enact(
    session: ElectionSession,
    swap: Annotated[list[str] | None, typer.Option(metavar="PLAYER")] = None,
    choose: Choices = None,
    preview: Preview = False,
) -> None:
    game = session.game_file.read()
    seen = session.game_file.history.revision
    swaps = find_players(game, swap or ())
    choices = [read_choice(game, typed) for typed in choose or ()]
    entry, playthrough = enactment.plan(game, swaps, choices)
    while (waiting := playthrough.waiting) and waiting.rejected is None and session.terminal.can_ask and not preview:
        choices = [*playthrough.choices, _ask_choice(session, game, waiting), *playthrough.unused]
        entry, playthrough = enactment.plan(game, swaps, choices)
    if not preview:
        # An answer was about the game as it was shown; without a question, the latest game will do.
        asked = len(choices) > len(choose or ())
        session.enter(lambda latest: [enactment.plan(latest, swaps, choices)[0]], seen if asked else None)
        return

    term = game.terms[-1]
    if not waiting or waiting.rejected is not None:
        referee.check(game, entry)
    session.show([Text("working.preview", term=term.number), *working_lines(game, term, playthrough.steps)])
    if waiting:
        session.show([*option_lines(game, waiting), Text("working.preview_stops", card=waiting.card.id)])
    else:
        prices = foreseen_prices(playthrough.steps, playthrough.market.prices)
        session.show([prices, *draw_notice(game, term, playthrough.steps)])


def _ask_choice(session: ElectionSession, game: Game, waiting: enactment.OpenChoice) -> Choice:
    session.show(option_lines(game, waiting))
    answer = session.ask(Text("working.which_option")).strip()
    if not answer:
        raise Refusal("usage.cancelled")
    return read_choice(game, f"{waiting.card.id}={answer}")
