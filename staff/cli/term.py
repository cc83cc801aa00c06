"""The commands of a term."""

from typing import Annotated

import typer

from staff.cli.options import Accept, Cards, Choices, Counts, Player, Players, Preview, Yes
from staff.cli.session import Session
from staff.election import enactment, guards, mishaps, rules
from staff.election.campaign import janken_entry
from staff.election.entries import Choice, Count, Entry, HandIn, Pledge
from staff.election.lookup import find_cards, find_player, find_players, read_choice, read_votes
from staff.election.state import Game
from staff.text import Refusal, Text
from staff.views.narration import prices_text
from staff.views.receipts import odd_lineup
from staff.views.working import draw_notice, option_lines, working_lines


def term_open(
    session: Session,
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER]...")] = None,
    extra: Annotated[bool, typer.Option("--extra")] = False,
    yes: Yes = False,
) -> None:
    def make(game: Game) -> list[Entry]:
        return mishaps.open_term(game, find_players(game, players or ()), extra)

    seen = None
    if players and session.terminal.can_ask and not yes:
        game = session.desk.read()
        named = find_players(game, players)
        if mishaps.is_odd_lineup(game, named):
            seen = session.desk.history.revision
            rules.enter(game, *make(game))
            session.confirm(*odd_lineup(game, named))
    session.enter(make, seen)


def pledge(
    session: Session, player: Player, cards: Cards, ahead: Annotated[bool, typer.Option("--next")] = False
) -> None:
    def make(game: Game) -> list[Entry]:
        number, pledged = find_player(game, player), find_cards(game, cards)
        return [HandIn(number, pledged) if ahead else Pledge(game.term_number, number, pledged)]

    session.enter(make)


def count(session: Session, counts: Counts, accept: Accept = False) -> None:
    def make(game: Game) -> list[Entry]:
        term = guards.open_term(game)
        voters = len(game.voters(term))
        votes = read_votes(counts, voters)
        return [Count(term.number, term.candidates, votes, accepted=accept and sum(votes) != voters)]

    session.enter(make)


def janken(session: Session, players: Players) -> None:
    session.enter(lambda game: [janken_entry(game, find_players(game, players))])


def enact(
    session: Session,
    swap: Annotated[list[str] | None, typer.Option(metavar="PLAYER")] = None,
    choose: Choices = None,
    preview: Preview = False,
) -> None:
    game = session.desk.read()
    seen = session.desk.history.revision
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
        rules.check(game, entry)
    session.show([Text("working.preview", term=term.number), *working_lines(game, term, playthrough.steps)])
    if waiting:
        session.show([*option_lines(game, waiting), Text("working.preview_stops", card=waiting.card.id)])
    else:
        prices = Text("receipt.prices", prices=prices_text(playthrough.market.prices))
        session.show([prices, *draw_notice(game, term, playthrough.steps)])


def _ask_choice(session: Session, game: Game, waiting: enactment.OpenChoice) -> Choice:
    session.show(option_lines(game, waiting))
    answer = session.ask(Text("working.which_option")).strip()
    if not answer:
        raise Refusal("usage.cancelled")
    return read_choice(game, f"{waiting.card.id}={answer}")
