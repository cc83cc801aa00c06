"""`staff new`: its flags become the description of an evening."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import typer
from msgspec.structs import replace

from staff.cli.command import command
from staff.cli.options import BackupFolder, DeckName, File, Number, one_of, optional_integer, seed_from
from staff.cli.safety import existing_folder, start_backups
from staff.core.parsing import fold, integer, tidy
from staff.core.text import Misuse, Refusal
from staff.election.actions.making import Evening, make, room_of, taking_after
from staff.election.cli.plans import checked_minutes, plan_for
from staff.election.cli.roster import RosterFlags, reading_for, roster_from
from staff.election.cli.session import ElectionSession
from staff.election.game_file import ElectionFile
from staff.election.inputs.deck_choice import DeckChoice, read_choice
from staff.election.inputs.roster_sheet import NONE
from staff.election.printing.record import printed_as
from staff.election.rules.entries import ChipMode, HouseRules
from staff.election.rules.evening import check_title
from staff.election.setup.lobby_plans import OVERRUN
from staff.election.setup.new_game import check_head_count
from staff.election.setup.ways import Earlier, Way, handed_down
from staff.journal.ledger import OtherGame


@command(
    "new",
    "--roster signup.csv --minutes 120 --sheets",
    part="before",
    usual_flags=("roster", "players", "minutes", "sheets", "paperless", "teams", "like", "title", "lang"),
)
def new(
    session: ElectionSession,
    flags: RosterFlags,
    roster: File = None,
    players: Number = None,
    deck: DeckName = None,
    seed: Number = None,
    sheets: Annotated[bool, typer.Option("--sheets")] = False,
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
    earlier = None if like is None else _earlier_game(like)
    way = _way(earlier.way if earlier else Way(), paperless, sheets, chips, hands, bank_size)
    if (roster is None) == (players is None) and not (way.paperless and roster is None):
        raise Misuse("setup.roster_or_players")
    if flags.team_column is not None and roster is None:
        raise Misuse("roster_teams.needs_a_roster")
    if bots is not None and not way.paperless:
        raise Misuse("party.bots_need_phones")
    numbers = {
        "opening_price": start_price,
        "starting_chips": start_chips,
        "term_size": candidates,
        "candidacies": candidacies,
        "speech_seconds": speech,
    }
    given: dict[str, Any] = {rule: integer(typed) for rule, typed in numbers.items() if typed is not None}
    given |= {} if repeal is None else {"repeal": one_of("--repeal", repeal, ("law", "any"))}
    if earlier:
        session = replace(session, chosen_language=session.chosen_language or earlier.setup.language)
    check_title(tidy(title))
    session.check_vacant()
    second_folder = None if backup_to is None else existing_folder(backup_to)
    number, is_alone = optional_integer(plan), fold(teams or "") == NONE
    if is_alone and flags.team_column is not None:
        raise Misuse("kit.flags_clash", flag="--teams none", other="--team-column")

    evening = Evening(
        path=session.path,
        language=session.language,
        seed=seed_from(seed),
        people=optional_integer(players) if roster is None else roster_from(session, roster, flags),
        way=way,
        teams=None if is_alone else optional_integer(teams),
        minutes=checked_minutes(minutes),
        overruns=number == OVERRUN,
        house=replace(earlier.setup.house if earlier else HouseRules(), **given),
        keeps_speech=speech is not None,
        deck=DeckChoice() if deck is None else read_choice(deck, reading_for(session, flags.encoding)),
        bank=optional_integer(bank_size),
        bots=optional_integer(bots) or 0,
        title=tidy(title),
        like=earlier,
    )
    # A plan says for itself whether there are teams.
    evening, not_kept = taking_after(evening, teams=not is_alone and number is None)
    made = make(_planned(session, evening, number))
    game = session.game_file.create(*made.entries)
    backup_warnings = start_backups(session, second_folder)
    session.show(made.lines)
    session.show([*not_kept, *made.warnings, *backup_warnings], "warning")
    session.show_next(game)


def _way(usual: Way, paperless: bool, sheets: bool, chips: str | None, hands: str | None, bank: str | None) -> Way:
    """Each flag outranks what is usual. One that is about paper asks for paper."""
    chip_mode: ChipMode | None = None if chips is None else one_of("--chips", chips, get_args(ChipMode))
    dealing: Literal["dealt", "shuffled"] | None = None
    if hands is not None:
        dealing = "dealt" if one_of("--hands", hands, ("dealt", "shuffled")) == "dealt" else "shuffled"
    on_paper = {
        "--sheets": sheets,
        "--hands shuffled": dealing == "shuffled",
        "--bank": bank,
        "--chips counted": chip_mode == "counted",
    }
    if paperless and (flag := next((flag for flag, is_given in on_paper.items() if is_given), None)):
        raise Misuse("party.no_such_flag", flag=flag)
    if sheets and dealing == "shuffled":
        raise Misuse("kit.flags_clash", flag="--sheets", other="--hands shuffled")
    if paperless or (usual.paperless and not (sheets or chips or hands or bank)):
        return Way(paperless=True)
    usual = Way(False, "dealt", "dealt", True) if sheets else usual
    return Way(False, chip_mode or usual.chips, dealing or usual.hands, usual.sheets and dealing != "shuffled")


def _planned(session: ElectionSession, evening: Evening, number: int | None) -> Evening:
    """A lobby is planned when it is known who has come."""
    if number is None and (evening.plan or evening.way.paperless):
        return evening
    room = room_of(evening)
    if not room.people:
        raise Misuse("plans.needs_a_head_count")
    check_head_count(room.people)
    return replace(evening, plan=plan_for(session, room, evening.minutes, number))


def _earlier_game(typed: str) -> Earlier:
    if not Path(typed).is_file():
        raise Refusal("box.no_such_game", path=typed)
    try:
        return handed_down(typed, ElectionFile(Path(typed)).read(), printed_as(Path(typed)))
    except OtherGame:
        raise Refusal("box.not_an_election", path=typed) from None
