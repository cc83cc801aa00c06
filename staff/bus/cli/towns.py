"""`--town` and the flags for the options, which several commands share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple, get_args

import typer

from staff.bus.rules.town import OPTIONS, Town
from staff.cli.options import Flags, one_of
from staff.core.text import Language

_WORDS = {option: get_args(Town.__annotations__[option]) for option in ("scoring", "destinations", "penalty")}
_WORDS["swaps"] = ("1", "2")


class Towns(NamedTuple):
    """What was typed."""

    path: Path | None
    options: Mapping[str, object]
    language: Language = "en"

    def town(self, players: int | None, **more: object) -> Town:
        from staff.bus.inputs.town_file import read_town  # help and completion need none of it

        return read_town(self.path, players, {**self.options, **more}, self.language)


def _choice(option: str) -> object:
    return typer.Option(metavar="|".join(_WORDS[option]))


class TownFlags(Flags, frozen=True):
    town: Annotated[str | None, typer.Option(metavar="FILE.toml")] = None
    scoring: Annotated[str | None, _choice("scoring")] = None
    destinations: Annotated[str | None, _choice("destinations")] = None
    penalty: Annotated[str | None, _choice("penalty")] = None
    swaps: Annotated[str | None, _choice("swaps")] = None
    forced_exit: Annotated[bool | None, typer.Option()] = None
    double_deckers: Annotated[bool | None, typer.Option()] = None
    obstacles: Annotated[bool | None, typer.Option()] = None

    def towns(self, language: Language) -> Towns:
        options = {option: value for option in OPTIONS if (value := getattr(self, option)) is not None}
        for option in options.keys() & _WORDS.keys():
            word = one_of(f"--{option}", options[option], _WORDS[option])
            options[option] = int(word) if word.isdigit() else word
        return Towns(None if self.town is None else Path(self.town), options, language)
