"""Checks that several kinds of entry share."""

from collections.abc import Iterable, Sequence

from staff.core.text import Refusal
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.rules.term import Term


def unfinished(game: Game) -> None:
    if game.finished:
        raise Refusal("turn.finished")


def paperless(game: Game) -> None:
    if not game.paperless:
        raise Refusal("party.on_paper")


def on_paper(game: Game) -> None:
    if game.paperless:
        raise Refusal("party.nothing_to_print")


def started(game: Game) -> None:
    if game.in_lobby:
        raise Refusal("party.not_started")


def open_term(game: Game, number: int | None = None) -> Term:
    """The term that is being played, which must be term `number` if that is given."""
    unfinished(game)
    started(game)
    term = game.open_term
    if term is None:
        raise Refusal("turn.no_term_open") if game.upcoming else Refusal("turn.all_terms_played")
    if number not in (None, term.number):
        raise Refusal("turn.another_term", term=number, open=term.number)
    return term


def elected_term(game: Game, number: int | None = None) -> Term:
    term = open_term(game, number)
    if game.phase == "campaign":
        raise Refusal("turn.not_counted", term=term.number)
    if game.phase == "janken":
        raise Refusal("turn.janken_first", players=game.people(term.deciding_tie))
    return term


def distinct_players(game: Game, numbers: Sequence[int]) -> list[Player]:
    players = game.people(numbers)
    seen: set[int] = set()
    for player in players:
        if player.number in seen:
            raise Refusal("typed.named_twice", player=player)
        seen.add(player.number)
    return players


def candidates(game: Game, term: Term, numbers: Sequence[int]) -> None:
    for player in distinct_players(game, numbers):
        if player.number not in term.candidates:
            raise Refusal("term.not_a_candidate", player=player, term=term.number, others=game.people(term.candidates))


def winners(game: Game, term: Term, numbers: Sequence[int]) -> None:
    for player in distinct_players(game, numbers):
        if player.number not in term.winners:
            raise Refusal("term.not_a_winner", player=player, winners=game.people(term.winners))


def still_playing(players: Iterable[Player]) -> None:
    for player in players:
        if not player.remains:
            raise Refusal("people.gone", player=player, number=player.number)
