"""Commands that mend an old game, written so that they can be pasted into a shell."""

from contextlib import suppress
from pathlib import Path

from staff.core.advice import command_on
from staff.core.text import Refusal
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.election.views.teams import find_member


def renaming(path: Path, game: Game, person: Player, name: str) -> str:
    if not isinstance(game, TeamGame):
        return command_on(path, "rename", person.number, *["--"] * name.startswith("-"), name)
    who, flag = _as_typed(game, person), [f"--rename={name}"] if name.startswith("-") else ["--rename", name]
    return command_on(path, "member", *([*flag, "--", who] if who.startswith("-") else [who, *flag]))


def _as_typed(game: TeamGame, member: Player) -> str:
    """A member is never found by number, so a namesake is `Ben/2`."""
    for typed in (member.name, *(f"{member.name}/{place}" for place in range(1, len(game.members) + 1))):
        with suppress(Refusal):
            if find_member(game, typed).number == member.number:
                return typed
    return member.name
