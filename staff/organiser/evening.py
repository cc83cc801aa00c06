"""A new evening: the page's three questions become the description from which `staff new` makes a game."""

from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.cli.options import optional_integer, seed_from
from staff.core.parsing import integer, tidy
from staff.core.text import Language, Refusal, Text
from staff.election.actions.making import Evening, make, room_of
from staff.election.cli.plans import checked_minutes
from staff.election.decks import DECKS
from staff.election.game_file import ElectionFile
from staff.election.inputs.deck import read_deck
from staff.election.inputs.deck_choice import DeckChoice, reading_notes
from staff.election.inputs.roster import Roster
from staff.election.printing.record import printed_as
from staff.election.rules.entries import HouseRules
from staff.election.rules.evening import check_title
from staff.election.schedule import planner
from staff.election.schedule.planner import Plan
from staff.election.setup.lobby_plans import OVERRUN
from staff.election.setup.new_game import check_head_count
from staff.election.setup.ways import Earlier, Way, handed_down
from staff.election.views.plans import plan_costs, plan_heading
from staff.formats.tables.reading import Reading
from staff.journal.backups import back_up
from staff.journal.neighbours import new_path
from staff.organiser.folder import game_paths, named
from staff.organiser.roster import RosterData, RosterForm, looked_over, roster_from
from staff.organiser.uploads import Upload, on_the_disk
from staff.organiser.wording import Words

_WAYS = {"phones": Way(paperless=True), "sheets": Way(False, "dealt", "dealt", True), "kit": Way()}
_PRACTICE_BOTS = 19

Rule = Literal["opening_price", "starting_chips", "term_size", "candidacies", "speech_seconds"]


class EveningForm(Struct, frozen=True, kw_only=True):
    """Numbers are as they were typed, and None where nothing was."""

    language: Language
    way: Literal["phones", "sheets", "kit"] = "phones"
    # The name of an earlier game, whose way, deck and box are used.
    like: str | None = None
    players: str | None = None
    roster: RosterForm | None = None
    teams: str | None = None
    minutes: str | None = None
    # Without one, the first.
    plan: int | None = None
    title: str = ""
    # A built-in one. Empty for the usual, and None if the file is all.
    deck: str | None = ""
    deck_file: Upload | None = None
    house: dict[Rule, str] = {}
    repeal: Literal["law", "any"] | None = None


class PlanData(Struct, frozen=True):
    number: int
    heading: str
    costs: list[str]


class Outlook(Struct):
    """What the form comes to. It can be made if there is no `error`, and its roster needs no answer."""

    roster: RosterData | None = None
    people: int = 0
    plans: list[PlanData] = []
    deck_notes: list[str] = []
    error: str | None = None


class Created(Struct, frozen=True):
    name: str
    warnings: list[str]


def outlook(form: EveningForm, folder: Path, words: Words) -> Outlook:
    seen, roster = Outlook(), None
    if form.roster:
        roster, seen.roster = looked_over(form.roster, form.language, words)
        if roster is None:
            return seen
    try:
        evening = _described(form, roster, folder, words)
        seen.deck_notes = words.lines(reading_notes(evening.deck.own)) if evening.deck.own else []
        seen.people = len(roster.entrants) if roster else optional_integer(form.players) or 0
        if seen.people or evening.way.paperless or form.players:
            seen.plans = [
                PlanData(number, words(plan_heading(plan)), words.lines(plan_costs(plan, evening.minutes)))
                for number, plan in _plans(evening).items()
            ]
    except Refusal as refusal:
        seen.error = words(refusal)
    return seen


def create_evening(form: EveningForm, folder: Path, words: Words) -> Created:
    roster = roster_from(form.roster, form.language, words) if form.roster else None
    evening = _described(form, roster, folder, words)
    if plans := _plans(evening):
        number = next(iter(plans)) if form.plan is None else form.plan
        if number not in plans:
            raise Refusal("organiser.plan_gone")
        evening = replace(evening, plan=plans[number], overruns=number == OVERRUN)
    if isinstance(evening.people, int) and evening.way.paperless:
        # People give their own names as they join, so the count only chooses the plan.
        evening = replace(evening, people=None, teams=evening.plan and evening.plan.teams)
    return _created(evening, words)


def create_practice(language: Language, folder: Path, words: Words) -> Created:
    path, way = new_path(folder, words(Text("organiser.file_practice"))), _WAYS["phones"]
    return _created(Evening(path=path, language=language, seed=seed_from(None), way=way, bots=_PRACTICE_BOTS), words)


def _created(evening: Evening, words: Words) -> Created:
    if isinstance(evening.people, Roster):
        # The page has shown all of this beside the roster.
        evening = replace(evening, people=replace(evening.people, left_out=(), with_company=(), encoding=None))
    made = make(evening)
    ElectionFile(evening.path).create(*made.entries)
    return Created(evening.path.name, words.lines([*made.warnings, *back_up(evening.path, "new")[1]]))


def _described(form: EveningForm, roster: Roster | None, folder: Path, words: Words) -> Evening:
    earlier = None if form.like is None else _earlier(named(game_paths(folder), form.like))
    way, title = earlier.way if earlier else _WAYS[form.way], tidy(form.title)
    check_title(title)
    rules = {str(rule): integer(typed) for rule, typed in form.house.items()}
    house = replace(earlier.setup.house if earlier else HouseRules(), **rules)
    way_name = "phones" if way.paperless else "sheets" if way.sheets else "kit"
    return Evening(
        path=new_path(folder, title or words(Text(f"organiser.file_{way_name}"))),
        language=form.language,
        seed=seed_from(None),
        people=roster or optional_integer(form.players),
        way=way,
        teams=optional_integer(form.teams),
        minutes=checked_minutes(form.minutes),
        house=replace(house, repeal=form.repeal or house.repeal),
        keeps_speech="speech_seconds" in form.house,
        deck=_deck(form, words),
        title=title,
        like=earlier,
    )


def _earlier(path: Path) -> Earlier:
    return handed_down(path.name, ElectionFile(path).read(), printed_as(path))


def _deck(form: EveningForm, words: Words) -> DeckChoice:
    if form.deck and form.deck not in DECKS:
        raise Refusal("organiser.not_there", name=form.deck)
    if form.deck_file is None:
        return DeckChoice(form.deck or "")
    with on_the_disk(form.deck_file, words) as path:
        return DeckChoice(form.deck, read_deck(path, Reading(language=form.language)), form.deck_file.shown)


def _plans(evening: Evening) -> dict[int, Plan]:
    """By the numbers of `--plan`. There are none for a lobby whose size nobody knows."""
    room, minutes = room_of(evening), evening.minutes
    if not room.people:
        return {}
    check_head_count(room.people)
    fitting, shortest = dict(enumerate(planner.plans(room, minutes), start=1)), planner.shortest(room)
    return {**fitting, OVERRUN: shortest} if minutes is not None and shortest.minutes > minutes else fitting
