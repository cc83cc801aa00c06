"""`staff woberg rule …`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from staff.cli.options import one_of
from staff.cli.session import Session
from staff.text import Misuse, Text
from staff.typed import integer, tidy
from staff.woberg.cli.shared import open_game
from staff.woberg.rules import entries as e
from staff.woberg.rules import referee
from staff.woberg.rules.board import HAND, POOL
from staff.woberg.rules.state import Game
from staff.woberg.views.lookup import find_place, find_player

_FORMS = {
    "points": "PLAYER N",
    "move": "PLAYER FROM TO N",
    "home": "PLAYER REGION",
    "leader": "REGION",
    "return": "PLAYER CARD",
    "discard": "PLAYER CARD",
}


def _ruling(game: Game, what: str, words: Sequence[str], reason: str) -> e.Ruling:
    if len(words) != len(_FORMS[what].split()):
        raise Misuse("woberg.wrong_form", form=f"`staff woberg rule {what} {_FORMS[what]}`")
    if what == "leader":
        return e.RuleLeader(reason, find_place(game.board.regions, words[0]))
    player = find_player(game.setup.seats, words[0])
    if what == "points":
        return e.RulePoints(reason, player, integer(words[1]))
    if what == "home":
        return e.RuleHome(reason, player, find_place(game.board.regions, words[1]))
    if what == "move":
        source, target = (find_place([*game.board.areas, HAND, POOL], word) for word in words[1:3])
        return e.RuleMove(reason, e.Move(player, source, target, integer(words[3])))
    return e.RuleCard(reason, player, integer(words[1]), held=what == "return")


def woberg_rule(
    session: Session,
    what: Annotated[str, typer.Argument(metavar="WHAT")],
    words: Annotated[list[str] | None, typer.Argument(metavar="WORDS...")] = None,
    reason: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
) -> None:
    desk, what = open_game(session), one_of("rule", what, list(_FORMS))
    if reason is None and session.terminal.can_ask:
        # Nobody should type a reason for a ruling that is then refused.
        game = desk.read()
        referee.check(game, _ruling(game, what, words or (), "?"))
        reason = session.ask(Text("ruling.why"))
    session.report(desk.enter(lambda game: [_ruling(game, what, words or (), tidy(reason or ""))]))
