"""The end of the game: stopping early, finishing, and janken for a shared rank."""

from msgspec.structs import replace

from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.rules import guards
from staff.election.rules.campaign import respent
from staff.election.rules.entries import EndEarly, FinalJanken, Finish
from staff.election.rules.holdings import inexact_players
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game

_NAMES_SHOWN = 5


def check_end_early(game: Game, entry: EndEarly) -> None:
    guards.unfinished(game)
    if game.phase == "tally":
        raise Refusal("turn.all_terms_played")


def apply_end_early(game: Game, entry: EndEarly) -> Game:
    if term := game.open_term:
        game = respent(game, returned=[card for cards in term.pledges.values() for card in cards])
        game = replace(game, terms=game.terms[:-1])
    return replace(game, upcoming=())


def check_finish(game: Game, entry: Finish) -> None:
    guards.unfinished(game)
    if game.phase != "tally":
        raise Refusal("turn.terms_remain", count=len(game.upcoming) + bool(game.open_term))
    if not entry.accepted and (missing := inexact_players(game)):
        shown = [*missing[:_NAMES_SHOWN], *["…"] * (len(missing) > _NAMES_SHOWN)]
        raise Refusal("chips.still_missing", count=len(missing), players=shown)


def apply_finish(game: Game, entry: Finish) -> Game:
    return replace(game, finished=True)


def check_final_janken(game: Game, entry: FinalJanken) -> None:
    players = guards.distinct_players(game, entry.order)
    if not game.finished:
        raise Refusal("turn.janken_after_finish")
    tied = next((group for group in standings(game).ties() if entry.order[0] in group), None)
    if tied is None:
        raise Refusal("term.rank_not_shared", player=players[0])
    if set(entry.order) != set(tied):
        raise Refusal("term.whole_group", tied=game.people(tied))


def apply_final_janken(game: Game, entry: FinalJanken) -> Game:
    return replace(game, final_jankens=(*game.final_jankens, entry.order))


RULES = (
    Rule(EndEarly, check_end_early, apply_end_early),
    Rule(Finish, check_finish, apply_finish),
    Rule(FinalJanken, check_final_janken, apply_final_janken),
)
