"""The Typer application, built for one run, with just the command that was typed."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from staff.cli.finding import all_commands
from staff.cli.kind import Command
from staff.cli.options import Flags
from staff.cli.session import AnySession
from staff.core.paths import with_home


def build_app(session: AnySession, only: Command[Any] | None) -> Any:
    app = typer.Typer(add_completion=only is None, context_settings={"help_option_names": []})
    app.callback()(_root)
    groups: dict[str, typer.Typer] = {}
    for command in [only] if only else all_commands(session.games).values():
        *group, name = command.name.split()
        if group and group[0] not in groups:
            groups[group[0]] = typer.Typer()
            app.add_typer(groups[group[0]], name=group[0])
        (groups[group[0]] if group else app).command(name)(_bound(command.function, session))
    return typer.main.get_command(app)


def parameters_of(session: AnySession, command: Command[Any]) -> list[Any]:
    node = build_app(session, command)
    for word in command.name.split():
        node = node.commands[word]
    return list(node.params)


def _bound(function: Callable[..., None], session: AnySession) -> Callable[..., None]:
    """The command with its first parameter filled in, so that Typer sees only what is typed."""
    _, *declared = inspect.signature(function).parameters.values()
    shared = {each.name: each.annotation for each in declared if each.annotation in Flags.__subclasses__()}
    typed = [each.replace(kind=each.KEYWORD_ONLY) for each in declared if each.name not in shared]
    for flags in shared.values():
        typed += [each.replace(kind=each.KEYWORD_ONLY) for each in inspect.signature(flags).parameters.values()]

    def call(**arguments: Any) -> None:
        for name in (each.name for each in typed if _is_path(each) and arguments[each.name]):
            given = arguments[name]
            arguments[name] = with_home(given) if isinstance(given, str) else list(map(with_home, given))
        for name, flags in shared.items():
            arguments[name] = flags(**{field: arguments.pop(field) for field in flags.__struct_fields__})
        function(session, **arguments)

    call.__signature__ = inspect.Signature(typed)  # type: ignore[attr-defined]
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in typed}
    return call


def _is_path(parameter: inspect.Parameter) -> bool:
    """By what its help calls it, so that no command can forget."""
    names = (getattr(each, "metavar", None) or "" for each in getattr(parameter.annotation, "__metadata__", ()))
    return any("FILE" in name or "FOLDER" in name for name in names)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"staff {version('staff')}")
        raise typer.Exit


def _root(version: Annotated[bool, typer.Option("--version", is_eager=True, callback=_print_version)] = False) -> None:
    """`dispatch` has already taken `--game`, `--lang` and `--help` off the line."""
