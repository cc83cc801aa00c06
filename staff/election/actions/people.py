"""Who is here, and under what name."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from staff.core.parsing import loose, tidy
from staff.core.text import Text
from staff.election.actions.base import Action, Number, Players, entering
from staff.election.actions.members import AddMember
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.setup import seats
from staff.election.teams.state import TeamGame, people_in
from staff.journal.previews import Choice, Preview


class CheckIn(Action, frozen=True):
    players: Players

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.check_in(game, self.players)


class NoShows(Action, frozen=True):
    afresh: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.drop_no_shows(game, self.afresh)

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        other = Choice(Text("host.mend" if self.afresh else "host.afresh"), NoShows(not self.afresh))
        return replace(super().preview(game_file, game), choices=[other])


class Presence(Action, frozen=True):
    players: Players
    presence: Literal["here", "away", "left"]

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.set_presence(game, self.players, self.presence)


class Join(Action, frozen=True):
    name: str
    reading: str = ""
    # Whose unused envelope they get. None until staff have chosen.
    seat: Number | Literal["new"] | None = None
    number: Number | None = None

    def entries(self, game: Game) -> Sequence[e.Entry]:
        if isinstance(game, TeamGame):
            return AddMember(self.name, self.reading).entries(game)
        if isinstance(self.seat, int):
            return seats.take(game, self.seat, tidy(self.name), tidy(self.reading))
        return changes.join(game, tidy(self.name), tidy(self.reading), self.number)

    def seats_on_offer(self, game: Game) -> Sequence[Player]:
        has_choice = self.seat is None and self.number is None and not (game.paperless or isinstance(game, TeamGame))
        return seats.on_offer(game, tidy(self.name)) if has_choice else ()

    def namesakes(self, game: Game) -> list[Player]:
        return [each for each in people_in(game).values() if loose(each.name) == loose(tidy(self.name))]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        name, namesakes = tidy(self.name), [each for each in self.namesakes(game) if each.number != self.seat]
        warnings = [Text("host.namesake", players=namesakes)] if namesakes else []
        shown = entering(game_file, game, self.entries(game), warnings)
        on_sheets = game.setup.sheets
        if isinstance(self.seat, int):
            taken = Text(
                "sheet.hand_over" if on_sheets else "host.seat_taken", name=name, player=game.player(self.seat)
            )
            return replace(shown, lines=[taken, *shown.lines])
        if offered := self.seats_on_offer(game):
            choices = [Choice(player, replace(self, seat=player.number)) for player in offered]
            new = Choice(Text("sheet.new_seat" if on_sheets else "host.new_seat"), replace(self, seat="new"))
            question = Text("sheet.which_seat" if on_sheets else "host.which_seat", name=name)
            return Preview([question], choices=[*choices, new])
        return shown


class Rename(Action, frozen=True):
    player: Number
    name: str
    # None keeps the one that they have.
    reading: str | None = ""

    def entries(self, game: Game) -> Sequence[e.Entry]:
        reading = game.player(self.player).reading if self.reading is None else tidy(self.reading)
        return [e.Rename(self.player, tidy(self.name), reading)]
