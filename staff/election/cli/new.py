"""`staff new`: a roster, a deck and house rules become a game file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import (
    BackupFolder,
    DeckName,
    File,
    Number,
    one_of,
    optional_integer,
    seed_from,
)
from staff.cli.safety import existing_folder, start_backups
from staff.core.parsing import integer, tidy
from staff.core.text import Misuse, Refusal, Text
from staff.election.cli.deck_choice import (
    built_in_name,
    from_the_box,
    keeps_the_box,
    named_deck,
    reading_for,
    reading_notes,
)
from staff.election.cli.plans import checked_minutes, plan_for
from staff.election.cli.roster import RosterFlags, check_enough, roster_from, roster_report, roster_warnings
from staff.election.cli.session import ElectionSession
from staff.election.game_file import ElectionFile
from staff.election.inputs.deck import Deck
from staff.election.rules import bank
from staff.election.rules.attendance import ADVISED_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS
from staff.election.rules.entries import ChipMode, HouseRules, Setup
from staff.election.rules.evening import check_title
from staff.election.rules.state import Game
from staff.election.schedule import timing
from staff.election.schedule.planner import Plan, Room
from staff.election.setup.dealing import with_hands
from staff.election.setup.lobby import new_paperless_game
from staff.election.setup.lobby_plans import OVERRUN, SHORTEST
from staff.election.setup.new_game import check_head_count, check_house, new_game, unnamed_players
from staff.election.teams import forming
from staff.election.teams.entries import FormTeams
from staff.election.teams.state import MOST_TEAMS, TeamGame
from staff.election.views.plans import plan_heading, what_teams_save
from staff.journal.ledger import OtherGame


@command("new", "--roster signup.csv --minutes 120", part="before")
def new(
    session: ElectionSession,
    flags: RosterFlags,
    roster: File = None,
    players: Number = None,
    deck: DeckName = None,
    seed: Number = None,
    chips: Annotated[str | None, typer.Option(metavar="counted|dealt")] = None,
    lang: Annotated[str | None, typer.Option(metavar="en|ja")] = None,
    minutes: Number = None,
    speech: Number = None,
    title: Annotated[str, typer.Option(metavar="TEXT")] = "",
    start_price: Number = None,
    start_chips: Number = None,
    candidates: Number = None,
    candidacies: Number = None,
    repeal: Annotated[str | None, typer.Option(metavar="law|any")] = None,
    bank_size: Annotated[str | None, typer.Option("--bank", metavar="N")] = None,
    backup_to: BackupFolder = None,
    paperless: Annotated[bool, typer.Option("--paperless")] = False,
    bots: Number = None,
    hands: Annotated[str | None, typer.Option(metavar="dealt|shuffled")] = None,
    like: File = None,
    teams: Number = None,
    plan: Number = None,
) -> None:
    if (roster is None) == (players is None) and not (paperless and roster is None):
        raise Misuse("setup.roster_or_players")
    chip_mode: ChipMode = one_of("--chips", "counted" if chips is None else chips, get_args(ChipMode))
    deals_hands = one_of("--hands", "shuffled" if hands is None else hands, ("dealt", "shuffled")) == "dealt"
    if paperless and hands and not deals_hands:
        raise Misuse("party.no_such_flag", flag="--hands shuffled")
    if bots is not None and not paperless:
        raise Misuse("party.bots_need_phones")
    if paperless and (bank_size or (chips and chip_mode == "counted")):
        raise Misuse("party.no_such_flag", flag="--bank" if bank_size else "--chips counted")
    numbers = {
        "opening_price": start_price,
        "starting_chips": start_chips,
        "term_size": candidates,
        "candidacies": candidacies,
        "speech_seconds": speech,
    }
    given: dict[str, Any] = {rule: integer(typed) for rule, typed in numbers.items() if typed is not None}
    given |= {} if repeal is None else {"repeal": one_of("--repeal", repeal, ("law", "any"))}
    earlier = None if like is None else _earlier_game(like)
    house = replace(earlier.house if earlier else HouseRules(), **given)
    if earlier:
        session = replace(session, chosen_language=session.chosen_language or earlier.language)
    check_title(tidy(title))
    session.check_vacant()
    second_folder = None if backup_to is None else existing_folder(backup_to)

    report: list[Text] = []
    doubts: list[Text] = []
    entrants = [] if players is None else unnamed_players(integer(players), session.language)
    if roster is not None:
        read = roster_from(session, roster, flags)
        entrants = list(read.entrants)
        report += roster_report(roster, read)
        doubts += roster_warnings(roster, read)
        if not paperless:
            check_enough(roster, read)
    team_count, allowed, drawn_by = optional_integer(teams), checked_minutes(minutes), seed_from(seed)
    if team_count is not None:
        forming.check_teams(team_count, len(entrants) or None)
    # Nobody knows yet how many will come to a paperless game.
    check_house(team_count or (MOST_PLAYERS if paperless else len(entrants)), house)
    room, chosen = Room(len(entrants), paperless, house, team_count, keeps_speech=speech is not None), None
    if plan is not None and not entrants:
        raise Misuse("plans.needs_a_head_count")
    if plan is not None or not paperless:
        check_head_count(len(entrants))
        chosen = plan_for(session, room, allowed, optional_integer(plan))
        house, team_count = chosen.house, chosen.teams
    formed = []
    if team_count:
        # In a lobby people give their own names, so a head count makes no members.
        members = () if paperless and roster is None else forming.drawn(entrants, team_count, drawn_by)
        formed, entrants = [FormTeams(members)], list(forming.named_teams(team_count, session.language))
        if not 0 <= (optional_integer(bots) or 0) <= MOST_TEAMS - team_count:
            raise Refusal("party.bot_count", most=MOST_TEAMS - team_count)
    # A built-in deck is made for a paperless game again at its start.
    seats = ADVISED_PLAYERS if paperless else max(len(entrants), FEWEST_PLAYERS)
    box = earlier if earlier and keeps_the_box(deck) else None
    usual = from_the_box(box, seats, house) if box else ()
    reading = reading_for(session, flags.encoding)
    cards = named_deck(deck, seats, reading, usual) if deck is not None else Deck(usual) if box else None
    report += reading_notes(cards) if cards else ()
    if paperless:
        setup = new_paperless_game(
            entrants,
            seed=drawn_by,
            house=house,
            language=session.language,
            deck=cards.cards if cards else "standard",
            bot_count=optional_integer(bots) or 0,
        )
        if cards and not box:
            setup = replace(setup, deck_name=cards.extends or built_in_name(deck) or "")
    else:
        setup = new_game(
            entrants,
            seed=drawn_by,
            house=house,
            language=session.language,
            chip_mode=chip_mode,
            deck=cards.cards if cards else None,
            bank_size=optional_integer(bank_size),
        )
        setup = with_hands(setup) if deals_hands else setup
        if box and not box.paperless:
            setup = replace(setup, in_box=tuple((card.id, card.copies) for card in box.deck if card.copies))
            report.append(_box_line(like, setup))
    overrun = [SHORTEST] if paperless and optional_integer(plan) == OVERRUN else []
    game = session.game_file.create(replace(setup, minutes=allowed, title=tidy(title)), *formed, *overrun)
    backup_warnings = start_backups(session, second_folder)
    session.show([*report, *(_paperless_summary if paperless else _summary)(session.path, game)])
    session.show([plan_heading(chosen)] if chosen and (chosen.teams or plan) else [])
    doubts += what_teams_save(chosen, "plans.new_with_teams") if chosen and allowed is None else []
    session.show([*doubts, *(() if paperless else _warnings(game)), *backup_warnings], "warning")
    session.show_next(game)


def _earlier_game(typed: str) -> Setup:
    if not Path(typed).is_file():
        raise Refusal("box.no_such_game", path=typed)
    try:
        return ElectionFile(Path(typed)).read().setup
    except OtherGame:
        raise Refusal("box.not_an_election", path=typed) from None


def _box_line(like: str | None, setup: Setup) -> Text:
    printed = dict(setup.in_box)
    more = sum(max(0, card.copies - printed.get(card.id, 0)) for card in setup.deck)
    return Text("box.topped_up" if more else "box.enough", path=like, cards=sum(printed.values()), more=more)


def _paperless_summary(path: Path, game: Game) -> Iterator[Text]:
    setup = game.setup
    yield Text("party.created", path=path, seed=setup.seed)
    if bots := sum(entrant.bot for entrant in setup.players):
        yield Text("party.bots_seated", count=bots)


def _summary(path: Path, game: Game) -> Iterator[Text]:
    setup = game.setup
    players, house = len(setup.players), setup.house
    cards = sum(card.copies for card in setup.deck)
    yield Text("setup.created", path=path, players=players, terms=len(setup.schedule), cards=cards, seed=setup.seed)
    yield Text(f"{'box' if setup.hands else 'setup'}.chips_{setup.chip_mode}", bank=setup.bank)
    if setup.hands:
        yield Text("box.hands_dealt", cards=len(setup.hands[0].cards))
    hours, minutes = divmod(Plan(Room(players, False), None, house).minutes, 60)
    term = round(timing.term_seconds(house.term_size, house) / 60, 1)
    yield Text("setup.length", hours=hours, minutes=minutes, speech=house.speech_seconds, term=f"{term:g}")


def _warnings(game: Game) -> Iterator[Text]:
    setup = game.setup
    if len(setup.players) < ADVISED_PLAYERS and not isinstance(game, TeamGame):
        yield Text("setup.few_players", advised=ADVISED_PLAYERS)
    needed = bank.chips_needed(len(setup.players), len(setup.schedule), setup.deck, setup.house)
    if setup.bank < needed and needed > bank.USUAL_BANK:
        yield Text("setup.small_bank", needed=needed)
