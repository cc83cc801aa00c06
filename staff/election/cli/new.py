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
from staff.core.parsing import as_integer, integer, tidy
from staff.core.text import Misuse, Refusal, Text
from staff.election.cli.deck import built_in_name, named_deck, reading_notes
from staff.election.cli.roster import RosterFlags, check_enough, roster_from, roster_report, roster_warnings
from staff.election.cli.session import ElectionSession
from staff.election.lobby import new_paperless_game
from staff.election.new_game import check_house, new_game, unnamed_players
from staff.election.rules import bank
from staff.election.rules.attendance import ADVISED_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS
from staff.election.rules.entries import ChipMode, HouseRules, Setup
from staff.election.rules.evening import MOST_MINUTES, check_title
from staff.election.schedule import timing
from staff.election.schedule.planning import term_count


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
    repeal: Annotated[str, typer.Option(metavar="law|any")] = "law",
    bank_size: Annotated[str | None, typer.Option("--bank", metavar="N")] = None,
    backup_to: BackupFolder = None,
    paperless: Annotated[bool, typer.Option("--paperless")] = False,
    bots: Number = None,
) -> None:
    if (roster is None) == (players is None) and not (paperless and roster is None):
        raise Misuse("setup.roster_or_players")
    chip_mode: ChipMode = one_of("--chips", "counted" if chips is None else chips, get_args(ChipMode))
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
    house = HouseRules(repeal=one_of("--repeal", repeal, ("law", "any")), **given)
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
    cards = None if deck is None else named_deck(deck, max(len(entrants), FEWEST_PLAYERS), flags.encoding)
    report += reading_notes(cards) if cards else ()
    # Nobody knows yet how many will come to a paperless game.
    check_house(MOST_PLAYERS if paperless else len(entrants), house)
    if paperless:
        if minutes is not None and not 1 <= integer(minutes) <= MOST_MINUTES:
            raise Refusal("time.minutes_range", most=MOST_MINUTES)
        setup = new_paperless_game(
            entrants,
            seed=seed_from(seed),
            house=house,
            language=session.language,
            deck=built_in_name(deck) or (cards.cards if cards else ()),
            bot_count=optional_integer(bots) or 0,
        )
    else:
        if minutes is not None:
            house = _fit(session, len(entrants), house, integer(minutes), keep_speech=speech is not None)
        setup = new_game(
            entrants,
            seed=seed_from(seed),
            house=house,
            language=session.language,
            chip_mode=chip_mode,
            deck=cards.cards if cards else None,
            bank_size=optional_integer(bank_size),
        )
    game = session.game_file.create(replace(setup, minutes=optional_integer(minutes), title=tidy(title)))
    backup_warnings = start_backups(session, second_folder)
    session.show([*report, *(_paperless_summary if paperless else _summary)(session.path, setup)])
    session.show([*doubts, *(() if paperless else _warnings(setup)), *backup_warnings], "warning")
    session.show_next(game)


def _paperless_summary(path: Path, setup: Setup) -> Iterator[Text]:
    yield Text("party.created", path=path, seed=setup.seed)
    if bots := sum(entrant.bot for entrant in setup.players):
        yield Text("party.bots_seated", count=bots)


def _fit(session: ElectionSession, players: int, house: HouseRules, minutes: int, keep_speech: bool) -> HouseRules:
    needed = _minutes(players, house if keep_speech else replace(house, speech_seconds=timing.SHORTEST_SPEECH))
    if keep_speech and needed > minutes:
        raise Refusal("setup.speech_too_long", speech=house.speech_seconds, needed=needed, minutes=minutes)
    if fitted := house if keep_speech else timing.fitted(players, house, minutes):
        return fitted
    offers = timing.alternatives(players, house, minutes)
    facts = {"players": players, "minutes": minutes, "needed": needed}
    if not offers:
        raise Refusal("setup.cannot_fit", speech=timing.SHORTEST_SPEECH, **facts)
    described = [_offer(players, house, offer) for offer in offers]
    if session.terminal.can_ask:
        options = (Text("usage.option", number=number, what=what) for number, what in enumerate(described, start=1))
        session.show([Text("setup.too_short", **facts), *options])
        answer = as_integer(session.ask(Text("usage.which")))
        if answer and 1 <= answer <= len(offers):
            return offers[answer - 1]
    raise Refusal("setup.does_not_fit", offers=described, **facts)


def _offer(players: int, house: HouseRules, offer: HouseRules) -> Text:
    flags = [f"--candidacies {offer.candidacies}"] if offer.candidacies != house.candidacies else []
    flags += [f"--candidates {offer.term_size}"] if offer.term_size != house.term_size else []
    return Text(
        "setup.offer",
        flags=" ".join(flags),
        times=offer.candidacies,
        terms=term_count(players, offer),
        size=offer.term_size,
        speech=offer.speech_seconds,
    )


def _minutes(players: int, house: HouseRules) -> int:
    return -(-timing.evening_seconds(players, house) // 60)


def _summary(path: Path, setup: Setup) -> Iterator[Text]:
    players, house = len(setup.players), setup.house
    cards = sum(card.copies for card in setup.deck)
    yield Text("setup.created", path=path, players=players, terms=len(setup.schedule), cards=cards, seed=setup.seed)
    yield Text(f"setup.chips_{setup.chip_mode}", bank=setup.bank)
    hours, minutes = divmod(_minutes(players, house), 60)
    term = round(timing.term_seconds(house.term_size, house) / 60, 1)
    yield Text("setup.length", hours=hours, minutes=minutes, speech=house.speech_seconds, term=f"{term:g}")


def _warnings(setup: Setup) -> Iterator[Text]:
    if len(setup.players) < ADVISED_PLAYERS:
        yield Text("setup.few_players", advised=ADVISED_PLAYERS)
    needed = bank.chips_needed(len(setup.players), len(setup.schedule), setup.deck, setup.house)
    if setup.bank < needed and needed > bank.USUAL_BANK:
        yield Text("setup.small_bank", needed=needed)
