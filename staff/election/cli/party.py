"""`staff party`: a paperless game, made or resumed, and served."""

import threading
import webbrowser
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, cast

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import DeckName, File, Number, ServerFlags, port_number, seed_from
from staff.cli.serving import check_reachable, run_server, show_link
from staff.cli.terminal import StandardStreams
from staff.core.parsing import fold, integer, tidy
from staff.core.text import Refusal, Text
from staff.election.cli.new import new
from staff.election.cli.roster import RosterFlags, reading_for, roster_from
from staff.election.cli.session import ElectionSession
from staff.election.inputs.deck_choice import deck_for, read_choice
from staff.election.inputs.roster_sheet import NONE
from staff.election.phones.links import host_path
from staff.election.rules.attendance import ADVISED_PLAYERS
from staff.election.rules.entries import Setup
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame, people_in
from staff.web.launcher import Served, check_port_free, free_port, served, server_process


class _WithoutHints(StandardStreams):
    """What comes next is on the host's page."""

    wants_hints = False


class _Unasked(StandardStreams):
    def __init__(self) -> None:
        self.can_ask = False


@command("party", "--lan", part="start", keeps_running=True)
def party(
    session: ElectionSession,
    server: ServerFlags,
    flags: RosterFlags,
    bots: Number = None,
    roster: File = None,
    deck: DeckName = None,
    seed: Number = None,
    lang: Annotated[str | None, typer.Option(metavar="en|ja")] = None,
    minutes: Number = None,
    speech: Number = None,
    teams: Number = None,
    title: Annotated[str, typer.Option(metavar="TEXT")] = "",
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    def when_up(at: Served) -> None:
        _show_the_way(session, at, browser=not no_browser)

    is_new = not session.path.exists()
    setup = {
        "bots": bots,
        "roster": roster,
        "deck": deck,
        "seed": seed,
        "minutes": minutes,
        "speech": speech,
        "teams": teams,
        "title": title,
    }
    if not is_new:
        _resume(session, setup, flags)
        if running := served(session.path):
            session.show([Text("party.already_served", process=server_process(session.path))])
            when_up(running)
            return
    # Whatever could stop the server is found before there is a file.
    check_reachable(server)
    if port := port_number(server.port):
        check_port_free(port)
    if is_new:
        new.function(replace(session, terminal=_WithoutHints()), flags, paperless=True, **setup)
    run_server(session, replace(server, port=server.port or str(free_port())), when_up)


def _resume(session: ElectionSession, setup: Mapping[str, str | None], flags: RosterFlags) -> None:
    game = session.game_file.read()
    if not game.paperless:
        raise Refusal("party.is_on_paper", path=session.path)
    session.show([Text("party.is_finished") if game.finished else Text("party.resumed", path=session.path)])
    given = {flag: typed for flag, typed in {**setup, "team-column": flags.team_column}.items() if typed}
    unasked = replace(session, terminal=_Unasked())
    unused = [f"--{flag}" for flag, typed in given.items() if not _is_so_already(unasked, game, flag, typed, flags)]
    session.show([Text("party.flags_unused", flags=unused)] if unused and not game.finished else [], "warning")


def _is_so_already(session: ElectionSession, game: Game, flag: str, typed: str, flags: RosterFlags) -> bool:
    """After a crash, staff type the same line again."""
    # As it was made, since the start replaces its deck and its speeches.
    setup, in_teams = cast(Setup, session.game_file.history.records[0].entries[0]), isinstance(game, TeamGame)
    with suppress(Refusal):
        match flag:
            case "title":
                return tidy(typed) == game.title
            case "seed":
                return seed_from(typed) == setup.seed
            case "team-column":
                return in_teams
            case "roster":
                listed = Counter(each.name for each in roster_from(session, typed, flags).entrants)
                return listed <= Counter(each.name for each in people_in(game).values())
            case "deck":
                deck = deck_for(read_choice(typed, reading_for(session, flags.encoding)), ADVISED_PLAYERS)
                return deck.cards == setup.deck
            case "teams" if fold(typed) == NONE:
                return not in_teams
        numbers = {
            "minutes": game.setup.minutes,
            "speech": setup.house.speech_seconds,
            "bots": sum(each.bot for each in setup.players),
            "teams": sum(not each.bot for each in game.players.values()) if in_teams else None,
        }
        return integer(typed) == numbers[flag]
    return False


def _show_the_way(session: ElectionSession, at: Served, browser: bool) -> None:
    """Where no phone can reach the game, one person has it all on this laptop."""
    host, here = host_path(session.game_file), f"http://127.0.0.1:{at.port}"
    if at.is_shared or at.public_url:
        page = at.on_the_laptop
        session.show([Text("party.join_at", url=at.with_code(f"{at.for_links}/join"))])
        show_link(session, "host", at, host)
    else:
        page = here + host.replace("/host", "/solo", 1)
        session.show([Text("serve.host_at", url=here + host), Text("party.solo_at", url=page), Text("party.needs_lan")])
    if browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
