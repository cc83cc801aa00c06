"""Making a game: the description of an evening becomes its first entries, and a receipt. Nothing is read or written."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from staff.core.names import some_people
from staff.core.parsing import plain
from staff.core.text import Language, Misuse, Refusal, Text
from staff.election.inputs.deck import Deck
from staff.election.inputs.deck_choice import DeckChoice, deck_for, from_the_box, reading_notes
from staff.election.inputs.roster import Roster
from staff.election.inputs.roster_receipt import check_enough, roster_report, roster_warnings
from staff.election.inputs.team_column import RosterTeams, teams_from
from staff.election.rules import bank
from staff.election.rules.attendance import ADVISED_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS
from staff.election.rules.entries import Entrant, Entry, HouseRules, Setup
from staff.election.rules.evening import check_title
from staff.election.schedule import planner, timing
from staff.election.schedule.planner import Plan, Room
from staff.election.setup.dealing import with_hands, with_spares
from staff.election.setup.lobby import new_paperless_game
from staff.election.setup.lobby_plans import SHORTEST
from staff.election.setup.new_game import check_head_count, check_house, new_game, unnamed_players
from staff.election.setup.ways import Earlier, Way
from staff.election.teams import forming
from staff.election.teams.entries import FormTeams
from staff.election.teams.state import FEWEST_TEAMS, LARGEST_TEAM, MOST_TEAMS
from staff.election.views.plans import plan_heading, what_teams_save

_NAMES_SHOWN = 50


class Evening(Struct, frozen=True, kw_only=True):
    # Where the game is to be kept, for the receipt.
    path: Path
    language: Language
    seed: int
    # A roster or a head count. A paperless game needs neither.
    people: Roster | int | None = None
    way: Way = Way()
    # How many. A roster's column settles it too.
    teams: int | None = None
    minutes: int | None = None
    # One of the planner's for `room_of` this evening. Without one, a game on paper takes the best.
    plan: Plan | None = None
    # Staff chose that plan, knowing that it takes too long.
    overruns: bool = False
    house: HouseRules = HouseRules()
    keeps_speech: bool = False
    deck: DeckChoice = DeckChoice()
    bank: int | None = None
    bots: int = 0
    title: str = ""
    # Whose deck and box are used.
    like: Earlier | None = None


class Made(Struct, frozen=True):
    entries: list[Entry]
    lines: list[Text]
    warnings: list[Text]


def room_of(evening: Evening) -> Room:
    """Who is to be planned for. It refuses people, teams and house rules that do not go together."""
    people, teams, paperless = _people(evening), evening.teams, evening.way.paperless
    if listed := _listed_teams(evening):
        if teams not in (None, len(listed.teams)):
            raise Refusal("roster_teams.disagree", wanted=teams, count=len(listed.teams))
        teams = max(FEWEST_TEAMS, len(listed.teams))
    elif teams is not None:
        forming.check_teams(teams, len(people) or None)
    if not paperless:
        check_head_count(len(people))
    # Nobody knows yet how many will come to a paperless game.
    check_house(teams or (MOST_PLAYERS if paperless else len(people)), evening.house)
    return Room(len(people), paperless, evening.house, teams, evening.keeps_speech)


def taking_after(evening: Evening, teams: bool = True) -> tuple[Evening, list[Text]]:
    """With the earlier game's time and, if `teams`, its teams, where this one has none. What cannot be kept is told."""
    earlier, notes = evening.like, list[Text]()
    if earlier and earlier.teams and teams and evening.teams is None and not _listed_teams(evening):
        people = len(_people(evening))
        if not people or earlier.teams <= people <= earlier.teams * LARGEST_TEAM:
            evening = replace(evening, teams=earlier.teams)
            if 0 < people < 2 * earlier.teams:
                notes.append(Text("box.lone_members", path=earlier.path, teams=earlier.teams, people=people))
        else:
            notes.append(Text("box.without_teams", path=earlier.path, teams=earlier.teams, people=people))
    if earlier and (minutes := earlier.setup.minutes) and evening.minutes is None:
        room = room_of(evening)
        usual, fitted = planner.as_it_is(room), next(planner.shapes(room, minutes), None) if room.people else None
        if room.paperless:
            evening = replace(evening, minutes=minutes)
        elif plan := usual if usual.minutes <= minutes else fitted if fitted and fitted.has_the_shape else None:
            evening = replace(evening, minutes=minutes, plan=plan)
        else:
            notes.append(Text("box.without_minutes", path=earlier.path, minutes=minutes))
    return evening, notes


def make(evening: Evening) -> Made:
    check_title(evening.title)
    room, way = room_of(evening), evening.way
    plan = evening.plan or (None if way.paperless else _best_plan(room, evening.minutes))
    teams = _teams(evening, plan.teams if plan else room.teams)
    players = list(teams.teams) if teams else _people(evening)
    if teams and not 0 <= evening.bots <= MOST_TEAMS - len(players):
        raise Refusal("party.bot_count", most=MOST_TEAMS - len(players))
    house = plan.house if plan else evening.house
    # A built-in deck is made for a paperless game again at its start.
    deck = _deck(evening, ADVISED_PLAYERS if way.paperless else max(len(players), FEWEST_PLAYERS), house)
    setup = (_in_a_lobby if way.paperless else _on_paper)(evening, players, house, deck)
    # Someone who walks in joins a team, and needs no sheet.
    setup = with_spares(setup) if setup.hands and not teams else setup
    setup = replace(setup, minutes=evening.minutes, title=evening.title)
    entries: list[Entry] = [setup, *([FormTeams(teams.members)] if teams else [])]
    entries += [SHORTEST] if way.paperless and evening.overruns else []

    roster = evening.people if isinstance(evening.people, Roster) else None
    lines = [*(roster_report(roster, bool(teams)) if roster else ()), *reading_notes(deck)]
    lines += (_lobby_lines if way.paperless else _paper_lines)(evening, setup, teams)
    is_news = plan and (way.paperless or evening.overruns or plan.teams or not plan.has_the_shape)
    lines += [plan_heading(plan)] if plan and is_news else []
    warnings = [*(roster_warnings(roster) if roster else ()), *_warnings(setup, teams)]
    warnings += what_teams_save(plan, "plans.new_with_teams") if plan and evening.minutes is None else []
    return Made(entries, lines, warnings)


def _people(evening: Evening) -> list[Entrant]:
    match evening.people:
        case Roster() as roster:
            if not evening.way.paperless:
                check_enough(roster)
            return list(roster.entrants)
        case int(count):
            return unnamed_players(count, evening.language)
    if not evening.way.paperless:
        raise Misuse("setup.roster_or_players")
    return []


def _listed_teams(evening: Evening) -> RosterTeams | None:
    if isinstance(roster := evening.people, Roster) and roster.team_column:
        return teams_from(roster.path, roster.entrants, roster.teams, evening.language, evening.way.paperless)
    return None


def _best_plan(room: Room, minutes: int | None) -> Plan:
    if plans := planner.plans(room, minutes):
        return plans[0]
    who = Text("plans.teams", count=room.teams) if room.teams else Text("plans.people", count=room.people)
    raise Refusal("plans.none_fits", who=who, minutes=minutes, least=planner.least_minutes(room))


def _teams(evening: Evening, count: int | None) -> RosterTeams | None:
    if (listed := _listed_teams(evening)) or not count:
        return listed
    # In a lobby people give their own names, so a head count makes no members.
    people = [] if evening.way.paperless and not isinstance(evening.people, Roster) else _people(evening)
    return RosterTeams(forming.named_teams(count, evening.language), forming.drawn(people, count, evening.seed), ())


def _kept(evening: Evening) -> Earlier | None:
    """The earlier game, unless another deck was named."""
    return evening.like if evening.deck.is_the_usual else None


def _deck(evening: Evening, players: int, house: HouseRules) -> Deck:
    earlier = _kept(evening)
    return deck_for(evening.deck, players, from_the_box(earlier.setup, players, house) if earlier else ())


def _in_a_lobby(evening: Evening, players: list[Entrant], house: HouseRules, deck: Deck) -> Setup:
    setup = new_paperless_game(
        players, seed=evening.seed, house=house, language=evening.language, deck=deck.cards, bot_count=evening.bots
    )
    return replace(setup, deck_name=deck.extends)


def _on_paper(evening: Evening, players: list[Entrant], house: HouseRules, deck: Deck) -> Setup:
    way, earlier = evening.way, _kept(evening)
    setup = new_game(
        players,
        seed=evening.seed,
        house=house,
        language=evening.language,
        chip_mode=way.chips,
        deck=deck.cards,
        bank_size=evening.bank,
    )
    setup = with_hands(setup) if way.deals_hands else setup
    return replace(setup, sheets=way.sheets, in_box=earlier.box if earlier else ())


def _team_line(teams: RosterTeams) -> Text:
    sizes = [sum(member.team == team.number for member in teams.members) for team in teams.teams]
    size = min(sizes) if min(sizes) == max(sizes) else Text("roster_teams.between", least=min(sizes), most=max(sizes))
    return Text("roster_teams.made", people=len(teams.members), teams=len(teams.teams), size=size)


def _lobby_lines(evening: Evening, setup: Setup, teams: RosterTeams | None) -> Iterator[Text]:
    yield Text("party.created", path=evening.path, seed=setup.seed)
    if teams:
        yield _team_line(teams) if teams.members else Text("roster_teams.to_pick", teams=len(teams.teams))
    if evening.bots:
        yield Text("party.bots_seated", count=evening.bots)
    if teams and (short := FEWEST_TEAMS - len(setup.players)) > 0:
        yield Text("roster_teams.bots_fill", least=FEWEST_TEAMS, bots=short)


def _paper_lines(evening: Evening, setup: Setup, teams: RosterTeams | None) -> Iterator[Text]:
    players, house, area = len(setup.players), setup.house, "roster_teams" if teams else "box"
    cards = sum(card.copies for card in setup.deck)
    if evening.like and setup.in_box and not setup.sheets:
        printed = dict(setup.in_box)
        more = sum(max(0, card.copies - printed.get(card.id, 0)) for card in setup.deck)
        facts = {"path": evening.like.path, "cards": sum(printed.values()), "more": more}
        yield Text("box.topped_up" if more else "box.enough", **facts)
    facts = {"path": evening.path, "players": players, "terms": len(setup.schedule), "cards": cards, "seed": setup.seed}
    yield Text("roster_teams.created" if teams else "setup.created", **facts)
    yield from [_team_line(teams)] if teams else []
    yield Text(f"{area if setup.hands else 'setup'}.chips_{setup.chip_mode}", bank=setup.bank)
    if setup.hands:
        command = "staff print kit" if setup.sheets else "staff print kit --compact"
        yield Text(f"{area}.hands_dealt", cards=len(setup.hands[0].cards), command=command)
    hours, minutes = divmod(Plan(Room(players, False), None, house).minutes, 60)
    term = round(timing.term_seconds(house.term_size, house) / 60, 1)
    key = "setup.length" if hours else "setup.length_in_minutes"
    yield Text(key, hours=hours, minutes=minutes, speech=house.speech_seconds, term=f"{term:g}")


def _warnings(setup: Setup, teams: RosterTeams | None) -> Iterator[Text]:
    if teams and teams.placed:
        placed = [Text("roster_teams.in_team", name=each.name, team=each.team) for each in teams.placed]
        yield Text("roster_teams.placed", people=some_people(placed, _NAMES_SHOWN))
    alike: dict[str, list[str]] = {}
    for team in teams.teams if teams else ():
        alike.setdefault(plain(team.name), []).append(f"“{team.name}”")
    yield from (Text("roster_teams.alike", teams=names) for names in alike.values() if names[1:])
    if setup.paperless:
        return
    if len(setup.players) < ADVISED_PLAYERS and not teams:
        yield Text("setup.few_players", advised=ADVISED_PLAYERS)
    needed = bank.chips_needed(len(setup.players), len(setup.schedule), setup.deck, setup.house)
    if setup.bank < needed and needed > bank.USUAL_BANK:
        yield Text("setup.small_bank", needed=needed)
