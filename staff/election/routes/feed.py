"""An election's snapshots, one for each audience."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from staff.election.board.desk import DeskSnapshot, desk_state
from staff.election.board.party_data import party_data
from staff.election.board.room import room_state
from staff.election.board.room_data import RoomSnapshot
from staff.election.board.settings import EarlierRanks, control, show_with
from staff.election.board.show import BoardSettings, Show
from staff.election.claims.review import reported
from staff.election.claims.table import ClaimReader
from staff.election.game_file import ElectionFile
from staff.election.host.snapshot import HostView
from staff.election.paperless.mail import Mail
from staff.election.paperless.passes import COUNTER, HOST, MC, SECRETS, Holder, Keyring
from staff.election.paperless.posts import Post
from staff.election.paperless.state import Party
from staff.election.phones.accounts import has_same_scores
from staff.election.phones.adviser import Adviser
from staff.election.phones.links import host_path, mc_path
from staff.election.phones.page_data import HelpersSnapshot, PlayerSnapshot
from staff.election.phones.pages import Phones, brings_dear_figures
from staff.election.phones.waiting import WaitingInBrief, waiting_in_brief
from staff.election.routes.loudspeaker import Loudspeaker
from staff.election.rules.state import Game
from staff.election.teams.state import in_teams
from staff.journal import store
from staff.journal.question_ids import QuestionIds
from staff.locale import catalogue
from staff.web.feed import Feed
from staff.web.theme import BOARD_SETTING

_STAFF_NAMESPACES: dict[Holder, str] = {MC: "/mc", COUNTER: "/count", HOST: "/host"}
_PLAYERS_NAMESPACE = "/me"


class ElectionFeed(Feed):
    game_file: ElectionFile
    room: RoomSnapshot
    namespaces = (_PLAYERS_NAMESPACE, *_STAFF_NAMESPACES.values())

    def __init__(self, path: Path) -> None:
        super().__init__(ElectionFile(path), "board.html")
        self._mc: DeskSnapshot | None = None
        self.phones: Phones | None = None
        self.keys = Keyring({}, {}, {})
        self._settings: object = None
        self._claims = ClaimReader(self.game_file)
        self._earlier_ranks, self._adviser = EarlierRanks(), Adviser()
        self.loudspeaker = Loudspeaker()
        self._ids = QuestionIds(self.game_file)
        self._host = HostView(self.game_file, self._ids)
        self._game: Game | None = None
        self._waiting: WaitingInBrief | None = None
        # The mail, and how many of its posts the snapshots take in.
        self._posted: tuple[Mail | None, int] = (None, 0)
        # The players whose page is open.
        self.online: list[int] = []
        self.members_online: list[int] = []
        # Set whenever the file has changed.
        self.stirred = threading.Event()

    def entrance(self) -> str:
        return "/join" if self.game_file.ledger.party else "/"

    def words(self) -> dict[str, Any]:
        return super().words() | catalogue("host_pages") | catalogue("play_pages") | catalogue("advice_pages")

    def staff_links(self) -> dict[str, str]:
        return {"desk": mc_path(self.game_file), "host": host_path(self.game_file)}

    def private_snapshot(self, namespace: str, key: object) -> Mapping[str, object] | None:
        holder = self.keys.holder(key)
        # The host's page is the desk, with a second connection for what can be entered.
        if holder == HOST and self.phones and self._game and namespace == _STAFF_NAMESPACES[HOST]:
            online = (self.online, self.members_online)
            return self._host.snapshot(self._game, self.phones.reviews, self.phones.room["stalled"], online)
        holder = MC if holder == HOST else holder
        return self.snapshot_for(holder) if namespace == _STAFF_NAMESPACES.get(holder, _PLAYERS_NAMESPACE) else None

    def waiting(self, namespace: str) -> WaitingInBrief | None:
        """Each change goes to every phone, which would hold up the ballots that are still coming in."""
        if self.phones and not self.is_busy:
            self._waiting = waiting_in_brief(self.room["board"])
        return self._waiting if namespace == _PLAYERS_NAMESPACE else None

    def opens_the_room(self, key: object) -> bool:
        """Someone who was put out must not learn the next room code with their old link."""
        holder = self.keys.holder(key)
        if isinstance(holder, int):
            return bool(self._game and self._game.players[holder].remains)
        return holder is not None

    def path_for_code(self, typed: str) -> str | None:
        found = self.keys.pass_with(typed)
        return found.path if found else None

    def holder(self, key: object) -> Holder:
        """Whose key this is now, even if it was made or replaced a moment ago."""
        self.refresh()
        return self.keys.holder(key)

    def snapshot_for(self, holder: Holder) -> DeskSnapshot | PlayerSnapshot | HelpersSnapshot | None:
        if holder is None or self.phones is None:
            return None
        if isinstance(holder, int):
            return self.phones.of_player(holder)
        return self._for_the_mc(self.phones.show, self.phones.room) if holder == MC else self.phones.for_helpers

    def _for_the_mc(self, show: Show, room: RoomSnapshot) -> DeskSnapshot:
        """Made when a desk asks, so that the room is not kept waiting for it."""
        if self._mc is None:
            self._mc = {
                "revision": room["revision"],
                "game": room["game"],
                "stalled": room["stalled"],
                **desk_state(show),
            }
        return self._mc

    def _stall(self) -> None:
        super()._stall()
        self._settings = self._mc = None
        self.phones = self.phones and replace(self.phones, room={**self.phones.room, "stalled": True})

    def _read(self) -> bool:
        changed, earlier = self._read_file(), (self.online, self.members_online)
        if self.game_file.ledger.party:
            holders = {self.keys.holder(key) for key in self.keys_in_use(_PLAYERS_NAMESPACE)}
            self.online = sorted(holder for holder in holders if isinstance(holder, int))
            members = map(self.keys.member, self.keys_in_use(_PLAYERS_NAMESPACE))
            self.members_online = sorted({member for member in members if member is not None})
        return changed or (self.online, self.members_online) != earlier

    def _read_file(self) -> bool:
        with store.opened(self.game_file.path) as file:
            game = self._claims.catch_up(file)
            self._read_room_code(file)
            settings, secrets = file.setting(BOARD_SETTING), {key: file.secret(key) for key in SECRETS}
            about = self._about(file)
        # The file is let go first, since no writer can commit while it is being read.
        self.right_of_way.give()
        reviews, earlier = self._claims.reviews, self.phones
        same_show = earlier and game is self._game and (settings, secrets, self.join) == self._settings
        # An entry such as a deadline leaves the game itself as it was.
        same_show = same_show and self.room["revision"] == self.game_file.history.revision
        is_audible = self.loudspeaker.is_audible
        party, posts = self.game_file.ledger.party, self._new_posts()
        concerned = [party.concerned_by(post) for post in posts] if party and posts else []
        are_private = posts is not None and None not in concerned
        same_show = same_show and are_private
        if earlier:
            earlier.forget(player for players in concerned for player in players or ())
        show = earlier.show if earlier and same_show else show_with(self.game_file, game, settings or {})
        if earlier and same_show and reviews is earlier.reviews and is_audible == earlier.show.is_audible:
            if party and posts:
                self._note_posts(earlier, party)
            if not (earlier.has_figures or self.is_busy):
                self.phones = replace(earlier, has_figures=True)
                self.phones.carry_over(earlier)
            return bool(posts)
        seated, self._game = self._claims.seats, game
        members = {seat: in_teams(game).members[each] for each, seat in self.game_file.ledger.seats.members.items()}
        self._settings, self.keys = (settings, secrets, self.join), Keyring(secrets, seated, members)
        heard = reported(reviews)
        if (show.has_phones, show.reported, show.is_audible) != (self.join is not None, heard, is_audible):
            show = replace(show, has_phones=self.join is not None, reported=heard, is_audible=is_audible)
            same_show = False
        self.right_of_way.give()
        earlier_ranks = self._earlier_ranks.of(self.game_file.history, show)
        room: RoomSnapshot = {**about, **room_state(show, earlier_ranks, heard, self.join)}
        self.room = room
        self._mc = self._mc if same_show else None
        lines = earlier.lines if earlier and has_same_scores(earlier.show.game, game) else {}
        is_dear = earlier is not None and brings_dear_figures(earlier.show.game, game)
        # They can take far longer than the news itself, and phones play a count before they show any.
        if figures_follow := is_dear and any(self.keys_in_use(_PLAYERS_NAMESPACE)):
            self.note_busy()
        else:
            self._waiting = waiting_in_brief(room["board"])
        self.phones = Phones(show, room, seated, reviews, self._adviser, lines, self._ids.open, not figures_follow)
        if earlier and are_private:
            self.phones.carry_over(earlier)
        if earlier:
            self.phones.keep_lobby_pages(earlier)
        self.stirred.set()
        return True

    def _new_posts(self) -> list[Post] | None:
        """None if the mail is another than before, as after a restore."""
        party, (mail, known) = self.game_file.ledger.party, self._posted
        if party is None:
            return []
        self._posted = (party.mail, len(party.mail.posts))
        return party.mail.posts[known:] if party.mail is mail else None

    def _note_posts(self, phones: Phones, party: Party) -> None:
        """A ballot changes one phone and one line of the board, so nothing else is worked out again."""
        self.rest()
        self.note_busy()
        data = party_data(party)
        self.room = {**phones.room, "board": {**phones.room["board"], "party": data}}
        self._mc = self._mc and {**self._mc, "party": data}
        self.stirred.set()

    def control(self, change: Callable[[Show], BoardSettings]) -> None:
        with self.lock:
            control(self.game_file, change)
            self.refresh()
