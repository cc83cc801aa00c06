"""The game as tables for a terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.decks import HAND_SIZE
from staff.election.rules import bank, guards
from staff.election.rules.scoring import Standing, standings
from staff.election.rules.state import Game
from staff.election.rules.term import Term
from staff.election.teams.state import TeamGame
from staff.election.views.enactment_steps import contradictions
from staff.election.views.loose_ends import owed_lines, score_caveats
from staff.election.views.members import shown_members
from staff.election.views.narration import prices_text
from staff.election.views.receipts import bank_warning, result_line
from staff.locale.layout import Table, columns


def _known(value: int | None) -> object:
    return "?" if value is None else value


def score_cell(row: Standing) -> object:
    return f"~{row.score}" if row.certainty == "estimate" else _known(row.score)


def _area(game: Game) -> str:
    return "roster_teams" if isinstance(game, TeamGame) else "table"


def _with_members(game: Game, align: str, names: Sequence[str], rows: Mapping[int, list[object]]) -> Table:
    """`rows` are by player. Members come last, where a long list pushes nothing aside."""
    if not isinstance(game, TeamGame):
        return Table(align, columns(*names), list(rows.values()))
    heading = [Text("roster_teams.team" if name == "name" else f"column.{name}") for name in names]
    cells = [[*row, shown_members(game, team)] for team, row in rows.items()]
    return Table(align + "<", [*heading, Text("roster_teams.members")], cells)


def standings_lines(game: Game) -> Iterator[object]:
    table = standings(game)
    if game.finished:
        yield Text("table.final")
    else:
        yield Text("table.so_far", played=sum(term.enacted for term in game.terms), terms=game.term_total)
    heading = ("rank", "number", "name", "score", "chip_value", "cash", "bonus", "wins", "votes", "note")
    rows = {row.player.number: _standing_cells(row, table.by_score) for row in table.rows}
    yield _with_members(game, ">><>>>>>><", heading, rows)
    certainties = {row.certainty for row in table.rows if row.player.remains}
    if not table.by_score:
        yield Text("table.by_wins")
    elif "unknown" in certainties:
        yield Text(f"{_area(game)}.unknown_unranked")
    if "estimate" in certainties:
        yield Text("table.estimates")
    if caveats := score_caveats(game):
        yield from caveats
    elif certainties == {"exact"}:
        yield Text("table.all_exact")


def _standing_cells(row: Standing, by_score: bool) -> list[object]:
    note: object = Text(f"table.by_{row.decided_by}_note") if row.decided_by and by_score else ""
    return [
        row.rank or "-",
        row.player.number,
        row.player.name,
        score_cell(row),
        *map(_known, (row.chip_value, row.cash, row.bonus, row.wins, row.votes)),
        note if row.player.remains else Text("table.left"),
    ]


def players_table(game: Game) -> Table:
    terms = defaultdict(list)
    for number, lineup in enumerate(game.schedule, start=1):
        for candidate in lineup:
            terms[candidate].append(number)
    at_the_door = any(player.checked_in for player in game.players.values()) and not game.terms
    rows: dict[int, list[object]] = {}
    for number, player in game.players.items():
        note: object = "" if player.presence == "here" else Text(f"table.{player.presence}")
        if at_the_door and not note:
            note = Text("table.checked_in" if player.checked_in else "table.not_checked_in")
        name = Text("table.with_reading", name=player.name, reading=player.reading) if player.reading else player.name
        rows[number] = [number, name, terms[number], note]
    return _with_members(game, "><<<", ("number", "name", "terms", "note"), rows)


def schedule_table(game: Game) -> Table:
    rows = [[number, game.people(lineup)] for number, lineup in enumerate(game.schedule, start=1)]
    return Table("><", columns("term", "candidates"), rows)


def packing_lines(game: Game) -> Iterator[object]:
    guards.on_paper(game)
    players = [player for player in game.players.values() if player.presence != "no_show"]
    cards = sum(card.copies for card in game.setup.deck)
    hand = cards // len(players)
    hand = min(hand, HAND_SIZE) if game.dealt or game.setup.in_box else hand
    bring = "bring_sheets" if game.setup.sheets else "bring"
    yield Text(f"{_area(game)}.{bring}", bank=game.setup.bank, cards=cards, players=len(players), hand=hand)
    if game.setup.chip_mode == "counted":
        yield Text("table.fill_blind", chips=game.house.starting_chips)
    dealt = game.setup.chip_mode == "dealt"
    rows = [
        [
            player.number,
            player.name,
            *(map(_known, player.holding.envelope or [None] * len(Colour)) if dealt else ()),
            game.terms_of(player.number),
        ]
        for player in players
    ]
    colours = list(Colour) if dealt else []
    heading = [*columns("number", "name"), *colours, *columns("terms" if game.setup.sheets else "slips")]
    yield Table("><" + ">" * len(colours) + "<", heading, rows)


def candidates_table(game: Game, term: Term) -> Table:
    rows: list[list[object]] = []
    for number in term.candidates:
        first, second = map(game.card, term.pledges[number]) if number in term.pledges else ("-", "")
        rows.append([game.player(number), "" if term.votes is None else term.votes[number], first])
        if second:
            rows.append(["", "", second])
    return Table("<><", columns("candidate", "votes", "pledges"), rows)


def phase_line(game: Game) -> Text:
    if game.in_lobby:
        return Text("party.phase_lobby", count=sum(player.checked_in for player in game.remaining))
    if game.is_voting:
        return Text("party.phase_voting", term=game.term_number, terms=game.term_total)
    if game.paperless and game.phase == "tally":
        return Text("party.phase_played", terms=game.term_total)
    phase = game.phase if game.terms or not game.upcoming else "start"
    return Text(f"table.phase_{phase}", term=game.term_number, terms=game.term_total)


def status_lines(game: Game) -> Iterator[object]:
    yield phase_line(game)
    yield Text("receipt.prices", prices=prices_text(game.prices))
    yield Text("table.laws" if game.laws else "table.no_laws")
    yield from (Text("receipt.indented", what=law) for law in game.laws)
    if term := game.open_term:
        yield candidates_table(game, term)
        yield from contradictions(game, term, term.winners or term.candidates)
        yield from result_line(game, term)
    if away := [player for player in game.remaining if player.presence == "away"]:
        yield Text("table.stepped_out", players=away)
    yield from bank_warning(game)
    yield from owed_lines(game)


def bank_lines(game: Game) -> list[Text]:
    if game.paperless:
        return [Text("party.endless_bank")]
    total = game.setup.bank * len(Colour)
    return [Text("table.bank", left=bank.chips_left(game), total=total), *bank_warning(game)]
