"""The bus game's reports, and what its exports add to the standings."""

from msgspec import to_builtins

from staff.bus import log
from staff.bus.rules.entries import Entry
from staff.bus.rules.state import Game
from staff.bus.views import data, narration
from staff.journal.outputs import Outputs
from staff.tabletop.outputs import table_outputs

OUTPUTS: Outputs[Game, Entry] = table_outputs(
    summary=narration.summary,
    status_lines=narration.status_lines,
    status_data=data.status_data,
    picture=data.picture,
    describe=narration.describe,
    more_columns=lambda game: {"delivered": [game.deliveries(player) for player in game.players]},
    more_keys=lambda game: {"town": to_builtins(game.town)},
    describer=log.describer,
)
