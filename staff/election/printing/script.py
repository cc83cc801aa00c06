"""The MC's script on paper. The lines are those of the MC's desk, with blanks for what only the evening can tell."""

from collections.abc import Iterator

from msgspec.structs import replace

from staff.core.text import Text
from staff.election.board.script import script, spoken
from staff.election.board.show import OPENING, BoardSettings, Shot, Show, Times
from staff.election.printing.order import Order, name_of
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.views.members import named_speaker
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import GREY
from staff.formats.pdf.sheets import Flow

_BLANK = "______"
_SIZE, _INDENT, _GAP = 11.5, 34, 1.6


def mc_script(order: Order) -> list[Drawing]:
    game = order.game
    flow = Flow(order, Text("kit.part_script"), Text("kit.script_note"))
    flow.heading(Text("kit.script_opening"))
    show = Show(game, Times(), BoardSettings())
    for index, part in enumerate(OPENING):
        lines = script(show, Shot("lobby", index))
        _cue(flow, Text(f"stage.lobby_{part}"), *lines)
    flow.heading(Text("kit.script_term"), keep=100)
    see_calls = Text("sheet.script_see_calls" if order.is_compact else "kit.script_see_calls")
    for label, *words in ((Text("stage.call"), see_calls), *_each_term(game)):
        _cue(flow, label, *words)
    if not order.is_compact:
        flow.heading(Text("kit.script_calls"), keep=40)
        for number in range(1, game.term_total + 1):
            _call(flow, order, number)
    flow.heading(Text("kit.script_end"), keep=55)
    for label, *words in _ending():
        _cue(flow, label, *words)
    return flow.pages


def _cue(flow: Flow, label: object, *lines: object) -> None:
    for index, line in enumerate(lines):
        flow.entry("" if index else label, line, _SIZE, _INDENT)
    flow.y += 1


def _each_term(game: Game) -> Iterator[tuple[Text, ...]]:
    yield (
        Text("kit.cue_speech"),
        Text("script.speech", player=_BLANK, seconds=game.house.speech_seconds),
        Text("script.their_pledges", first=_BLANK, second=_BLANK),
    )
    yield Text("stage.speeches"), Text("script.all_pledges")
    yield Text("stage.ballots"), Text("script.write", term=_BLANK)
    yield Text("stage.hands"), Text("script.hands", voters=_BLANK)
    yield Text("kit.cue_tie"), Text("script.janken")
    winners = (Text(key, player=_BLANK) for key in ("script.first", "script.second", "kit.script_third"))
    yield Text("stage.count"), *winners
    yield Text("kit.cue_laws"), Text("script.standing_law", card=_BLANK)
    yield (
        Text("kit.cue_enact"),
        Text("kit.script_enact_order"),
        Text("script.ask_order", player=_BLANK),
        Text("script.enact", player=_BLANK, card=_BLANK),
        Text("script.price", colour=_BLANK, before=_BLANK, after=_BLANK),
    )
    yield Text("kit.cue_next"), Text("script.get_ready")


def _ending() -> Iterator[tuple[Text, ...]]:
    yield Text("stage.tally"), Text("script.tally")
    places = (Text("script.place", rank=rank, player=_BLANK) for rank in (3, 2))
    yield Text("kit.cue_results"), Text("script.curtain"), *places, Text("script.winner", player=_BLANK)
    yield Text("stage.podium"), Text("script.good_night")


def _called(player: Player) -> Text:
    return spoken(player if name_of(player) else replace(player, name=_BLANK * 3))


def _call(flow: Flow, order: Order, number: int) -> None:
    game = order.game
    winners = game.terms[number - 1].winners if number <= game.term_number else ()
    lines = [Text("script.call", term=number, terms=game.term_total)]
    for player in game.people(game.schedule[number - 1]):
        line = _called(player)
        if speaker := named_speaker(order.game, player.number, number):
            line = Text("team_kit.with_speaker", team=line, name=speaker.name)
        if player.number in winners:
            line = Text("kit.script_elected", player=line, place=winners.index(player.number) + 1)
        lines.append(line)
    width = flow.area.width - _INDENT
    heights = [flow.page.height_of(line, width, _SIZE, bold=line is lines[0]) for line in lines]
    if flow.room < min(sum(heights) + _GAP * len(lines), flow.area.height):
        flow.new_page()
    flow.page.text(Box(flow.area.x, flow.y, _INDENT, 5), Text("kit.term", term=number), 14, bold=True, ink=GREY)
    for line, height in zip(lines, heights, strict=True):
        row = flow.take(height + _GAP)
        flow.page.text(row.columns(_INDENT, 0)[1], line, _SIZE, bold=line is lines[0], top=True)
    flow.page.underline(row)
    flow.y += 2.5
