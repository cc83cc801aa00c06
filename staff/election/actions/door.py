"""Who may come into a paperless game, and who has which seat."""

from functools import partial
from typing import Annotated

from msgspec import Meta

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Number
from staff.election.game_file import ElectionFile
from staff.election.paperless import joining, seating
from staff.election.paperless.passes import key_of, pass_for
from staff.election.paperless.posts import Knocked, Released, SetLobby
from staff.election.paperless.state import Party
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame, in_teams
from staff.journal import store
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview


class Lobby(Action, frozen=True):
    is_open: bool

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        told = Text("party.will_open" if self.is_open else "party.will_close")
        # So that closing it a second time is not taken for a repeat of the first.
        changed = sum(isinstance(post, SetLobby) for post in game_file.read_party().mail.posts)
        return Preview([told], write=partial(self.do, game_file), basis=changed)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        with game_file.ledger.writing(seen) as writing:
            return Receipt(writing.party.game, [joining.set_lobby(writing, self.is_open)])


class Release(Action, frozen=True):
    player: Number

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        party = game_file.read_party()
        key = "lobby.will_release" if isinstance(game, TeamGame) else "party.will_release"
        told = Text(key, player=joining.check_release(party, self.player))
        released = sum(isinstance(post, Released) for post in party.mail.posts)
        return Preview([told], write=partial(self.do, game_file), basis=released)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        with game_file.ledger.writing(seen) as writing:
            told = joining.release(writing, self.player)
            return Receipt(writing.party.game, [told])


class RenewLink(Action, frozen=True):
    """In a team game: one member's link, or else the one that all of `team` can share."""

    team: Number
    member: Number | None = None

    def _whose(self, party: Party) -> tuple[Player, str]:
        game = in_teams(party.game)
        if self.member is None:
            return joining.check_release(party, self.team), party.seats[self.team]
        return game.member(self.member), party.own_seats[self.member]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        whose, seat = self._whose(game_file.read_party())
        with store.opened(game_file.path) as file:
            # So that renewing it a second time is not taken for a repeat of the first.
            replaced = seating.digest(key_of(file, seat) or "")
        told = Text("lobby.will_renew_team" if self.member is None else "lobby.will_renew", whose=whose)
        return Preview([told], write=partial(self.do, game_file), basis=replaced)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        with game_file.ledger.writing(seen) as writing:
            whose, seat = self._whose(writing.party)
            pass_for(writing.file, seat, renew=True)
            return Receipt(writing.party.game, [Text("lobby.renewed", whose=whose)])


class GiveBack(Action, frozen=True):
    """Grants the requests for seats that can be granted together."""

    # How many posts staff had seen, since a later request is one that they have not.
    posts: Annotated[int, Meta(ge=0)] | None = None

    def _requests(self, party: Party) -> list[Knocked]:
        seen = {post for post in party.mail.posts[: self.posts] if isinstance(post, Knocked)}
        requests = [knock for knock in seating.plain_requests(party) if knock in seen]
        if not requests:
            raise Refusal("door.no_plain_requests")
        return requests

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        party = game_file.read_party()
        told = Text("door.will_give_back", players=[seating.asked_for(party, knock) for knock in self._requests(party)])
        return Preview([told], write=partial(self.do, game_file))

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        with game_file.ledger.writing(seen) as writing:
            requests = self._requests(writing.party)
            players = [seating.asked_for(writing.party, knock) for knock in requests]
            for knock in requests:
                joining.admit(writing, knock)
            return Receipt(writing.party.game, [Text("door.given_back", players=players)])
