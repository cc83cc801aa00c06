"""The Typer application, built for one run: just the command that was typed, and help only if it is asked for."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer

from staff.cli.commands import COMMANDS, Command
from staff.cli.session import Session
from staff.locale import catalogue, say
from staff.text import Language, Refusal, Text


def build_app(session: Session, only: Command | None, with_help: bool) -> Any:
    app = typer.Typer(add_completion=only is None, context_settings={"help_option_names": ["--help", "-h"]})
    app.callback()(_root)
    groups: dict[str, typer.Typer] = {}
    for command in [only] if only else COMMANDS.values():
        *group, name = command.name.split()
        if group and group[0] not in groups:
            groups[group[0]] = typer.Typer()
            app.add_typer(groups[group[0]], name=group[0])
        function = getattr(import_module(f"staff.cli.{command.module}"), command.key)
        (groups[group[0]] if group else app).command(name)(_bound(function, session))
    built = typer.main.get_command(app)
    if with_help:
        with suppress(Refusal):
            session.desk.read()
        _add_help(built, session.language)
    return built


def _bound(function: Callable[..., None], session: Session) -> Callable[..., None]:
    """The command with its first parameter filled in, so that Typer sees only what is typed."""

    def call(**arguments: Any) -> None:
        function(session, **arguments)

    _, *typed = inspect.signature(function).parameters.values()
    call.__signature__ = inspect.Signature(typed)  # type: ignore[attr-defined]
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in typed}
    return call


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"staff {version('staff')}")
        raise typer.Exit


def _root(
    game: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    lang: Annotated[str | None, typer.Option(metavar="en|ja")] = None,
    version: Annotated[bool, typer.Option("--version", is_eager=True, callback=_print_version)] = False,
) -> None:
    """`main` has taken `--game` and `--lang` off the line; they are declared for the help."""


def _add_help(root: Any, language: Language) -> None:
    def helped(*keys: str) -> str | None:
        return next((say(Text(f"help.{key}"), language) for key in keys if key in catalogue("help")), None)

    def describe(node: Any, key: str) -> None:
        node.help = helped(key)
        for parameter in node.params:
            parameter.help = helped(f"{key}__{parameter.name}", f"any__{parameter.name}") or parameter.help

    describe(root, "staff")
    ordered = {}
    for command in COMMANDS.values():
        first, *rest = command.name.split()
        top = root.commands.get(first)
        node = top.commands.get(rest[0]) if top and rest else top
        if node:
            ordered[first] = top
            top.rich_help_panel, top.help = helped(f"part_{command.part}"), helped(f"group_{first}")
            describe(node, command.key)
            node.epilog = say(Text("help.example", example=command.example), language)
    root.commands = ordered
