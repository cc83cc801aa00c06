"""`staff rehearse`: bots play many games, and a report says how the deck behaved."""

from pathlib import Path
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import DeckName, Json, Named, Number, seed_from
from staff.cli.progress import bots_playing
from staff.core.parsing import integer
from staff.core.text import Refusal, Text
from staff.election.cli.deck import deck_in_question, head_count
from staff.election.cli.session import ElectionSession
from staff.election.rehearsal.page import rehearsal_report
from staff.election.rehearsal.runner import rehearse as play_trials
from staff.election.rehearsal.verdicts import findings_data, verdict_lines
from staff.election.rules.entries import HouseRules
from staff.election.setup.new_game import new_game, unnamed_players
from staff.journal.saving import check_target, files_of_no_game

FEWEST_GAMES, MOST_GAMES = 10, 20_000
# Players times games. Every game's figures are held in memory.
MOST_SEATS = 1_000_000


@command("rehearse", "--players 30 --games 1000", part="before", stands_alone=True, keeps_running=True)
def rehearse(
    session: ElectionSession,
    players: Number = None,
    games: Annotated[str, typer.Option(metavar="N")] = "1000",
    deck: DeckName = None,
    seed: Number = None,
    report: Annotated[str, typer.Option(metavar="FILE.html")] = "rehearsal.html",
    encoding: Named = None,
    json: Json = False,
) -> None:
    size, count, path = head_count(session, players), integer(games), Path(report)
    most = min(MOST_GAMES, MOST_SEATS // size)
    if not FEWEST_GAMES <= count <= most:
        raise Refusal("rehearsal.games_range", least=FEWEST_GAMES, most=most, players=size)
    if path.suffix.lower() != ".html":
        raise Refusal("rehearsal.not_html", path=path)
    house = session.game_file.read().house if players is None and session.path.exists() else HouseRules()
    cards = deck_in_question(session, deck, players, encoding)
    setup = new_game(unnamed_players(size, session.language), seed=seed_from(seed), house=house, deck=cards)

    check_target(path)
    with bots_playing(count, session.language) as advance:
        findings = play_trials(setup, count, advance)
    told = files_of_no_game(session.path).save({path: rehearsal_report(findings, session.language).encode()})
    if json:
        session.show_json(findings_data(findings))
        session.show(told, "refusal")
    else:
        session.show([*verdict_lines(findings), Text("rehearsal.written", path=path), *told])
