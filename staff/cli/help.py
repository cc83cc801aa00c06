"""`--help`, from the catalogue. Typer's own is English only, and cuts Japanese lines short."""

import shutil
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from staff.cli.finding import all_commands
from staff.cli.kind import Command, Games, Part
from staff.core.text import Language, Text
from staff.locale import catalogue, say
from staff.locale.layout import pad, width, wrap
from staff.locale.typed_words import in_japanese

_WIDEST = 100
_FIRST_SCREEN = {
    "start": ("open", "party", "new", "run", "demo"),
    "term": ("term open", "pledge", "count", "janken", "enact"),
    "any_time": ("undo", "export"),
}
_GLOBAL_FLAGS = {
    "--game FILE": "game",
    "--lang en|ja": "lang",
    "--version": "version",
    "--install-completion": "install_completion",
}


def short_help(language: Language) -> Iterator[object]:
    """It fits one screen of 24 lines."""
    yield Text("help.staff")
    for part, names in _FIRST_SCREEN.items():
        rows = [(f"staff {name}", f"first_{name.split()[0]}") for name in names]
        yield from ("", Text(f"help.first_part_{part}"), *_listed(rows, language, 15))
    yield from ("", Text("help.first_rest"), Text("help.more"))


def every_command(games: Games, language: Language) -> Iterator[object]:
    yield Text("help.staff")
    listed = sorted(all_commands(games).values(), key=lambda command: not command.leads)
    for part in get_args(Part):
        commands = [command for command in listed if command.part == part]
        keys = {c.name.split()[0]: f"group_{c.name.split()[0]}" if " " in c.name else c.key for c in commands}
        yield from ("", Text(f"help.part_{part}"), *_listed(list(keys.items()), language, 12))
        example = next(each.example for each in commands if each.example != f"staff {each.name}")
        yield Text("help.such_as", example=example)
    flags = [(flag, f"any__{name}") for flag, name in _GLOBAL_FLAGS.items()]
    yield from ("", Text("help.part_flags"), *_listed(flags, language), "", Text("help.more"))
    yield Text("help.side_games", commands=[f"`staff {game}`" for game in games.others])


def group_help(commands: Sequence[Command[Any]], language: Language) -> Iterator[object]:
    members = [(f"staff {each.name}", each.key) for each in sorted(commands, key=lambda command: not command.leads)]
    group, area = commands[0].name.split()[0], commands[0].help_area
    yield from (Text(f"{area}.group_{group}"), "", *_listed(members, language, area=area), "", Text("help.more"))


def command_help(command: Command[Any], parameters: Sequence[Any], language: Language) -> Iterator[object]:
    """`parameters` are Typer's."""
    area = command.help_area

    def key(name: str) -> str:
        return f"{command.key}__{name}" if f"{command.key}__{name}" in catalogue(area) else f"any__{name}"

    arguments = [each for each in parameters if each.param_type_name == "argument"]
    rows = [(argument_name(each), key(each.name)) for each in arguments]
    yield " ".join(["staff", command.name, *(name for name, _ in rows)])
    flags = {
        each.name: (f"{each.opts[0]} {each.metavar or ''}".strip(), key(each.name))
        for each in parameters
        if each not in arguments
    }
    rows += [flags.pop(name) for name in command.usual_flags or list(flags)]
    yield from (Text(f"{area}.{command.key}"), "", *_listed(rows, language, area=area), *[""] * bool(rows))
    yield Text("help.example", example=command.example)
    if flags:
        yield from ("", Text("help.less_often"), *_listed(list(flags.values()), language, area=area))
    if language == "ja" and (typed := in_japanese(command.name if command.part else command.name.split()[1])):
        yield Text("help.in_japanese", command=typed)


def argument_name(parameter: Any) -> str:
    return str(parameter.metavar or parameter.name.upper())


def _listed(rows: Sequence[tuple[str, str]], language: Language, least: int = 0, area: str = "help") -> Iterator[str]:
    left = max([least, *(width(name) for name, _ in rows)])
    room = max(20, min(_WIDEST, shutil.get_terminal_size().columns) - left - 5)
    for name, key in rows:
        areas = (area, "side_help", "help") if area != "help" else (area,)
        text = Text(f"{next(each for each in areas if key in catalogue(each))}.{key}")
        for number, line in enumerate(wrap(say(text, language), room)):
            yield f"  {pad('' if number else name, left)}  {line}"
