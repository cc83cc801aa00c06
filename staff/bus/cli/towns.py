"""`--town` and the flags for the options, which several commands share."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

import typer

from staff.bus.rules.town import OPTIONS, Town
from staff.cli.options import one_of

_WORDS = {option: get_args(Town.__annotations__[option]) for option in ("scoring", "destinations", "penalty")}
_WORDS["swaps"] = ("1", "2")


class Towns(NamedTuple):
    """What was typed."""

    path: Path | None
    options: Mapping[str, object]

    def town(self, players: int | None, **more: object) -> Town:
        from staff.bus.town_file import read_town  # help and completion need none of it

        return read_town(self.path, players, {**self.options, **more})


def _parameter(name: str, metavar: str | None) -> inspect.Parameter:
    kind: Any = str | None if metavar else bool | None
    annotation = Annotated[kind, typer.Option(metavar=metavar)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def with_towns(command: Callable[..., None]) -> Callable[..., None]:
    """The command's parameter `towns` becomes `--town` and a flag for each option."""

    def call(session: object, town: str | None, **arguments: Any) -> None:
        options = {option: value for option in OPTIONS if (value := arguments.pop(option)) is not None}
        for option in options.keys() & _WORDS.keys():
            word = one_of(f"--{option}", options[option], _WORDS[option])
            options[option] = int(word) if word.isdigit() else word
        command(session, towns=Towns(None if town is None else Path(town), options), **arguments)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "towns"]
    flags = [_parameter(option, "|".join(_WORDS.get(option, ())) or None) for option in OPTIONS]
    call.__signature__ = inspect.Signature([*own, _parameter("town", "FILE.toml"), *flags])  # type: ignore[attr-defined]
    return call
