"""`staff woberg rule …`."""

from collections.abc import Sequence

from staff.cli.command import command
from staff.cli.options import Reason, one_of
from staff.cli.rulings import enter_ruling
from staff.core.parsing import integer
from staff.core.text import Misuse
from staff.tabletop.commands import What, Words, existing
from staff.tabletop.seats import find_player
from staff.woberg.cli.session import WobergSession
from staff.woberg.rules import entries as e
from staff.woberg.rules.board import HAND, POOL
from staff.woberg.rules.state import Game
from staff.woberg.views.lookup import find_place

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
        raise Misuse("side.wrong_form", form=f"`staff woberg rule {what} {_FORMS[what]}`")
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


@command("woberg rule", "move Ann haven bos 1 --reason misheard")
def woberg_rule(session: WobergSession, what: What, words: Words = None, reason: Reason = None) -> None:
    existing(session)
    what = one_of("rule", what, list(_FORMS))
    enter_ruling(session, reason, lambda game, why: _ruling(game, what, words or (), why))
