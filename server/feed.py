"""An election's snapshots, one for each audience."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from staff.desk.claims import ClaimReader
from staff.desk.desk import Desk
from staff.desk.passes import MC, Holder, Keyring
from staff.desk.stage import STAGE_SETTING, EarlierRanks, control, load_show
from staff.journal import store
from staff.views.advice import Adviser
from staff.views.claims import reported
from staff.views.mc import mc_state
from staff.views.phones import Phones, has_same_scores
from staff.views.room import room_state
from staff.views.show import Show, Stage

from .watch import Watch


class Feed(Watch):
    desk: Desk

    def __init__(self, path: Path) -> None:
        super().__init__(Desk(path), "board.html")
        self._mc: dict[str, Any] | None = None
        self.phones: Phones | None = None
        self._settings: object = None
        self._claims = ClaimReader(self.desk)
        self._earlier_ranks, self._adviser = EarlierRanks(), Adviser()

    def holder(self, key: object) -> Holder:
        """Whose key this is now, even if it was made or replaced a moment ago."""
        self.refresh()
        return self.keys.holder(key)

    def snapshot_for(self, holder: Holder) -> dict[str, Any] | None:
        if holder is None or self.phones is None:
            return None
        if isinstance(holder, int):
            return self.phones.of_player(holder)
        return self._for_the_mc(self.phones.show) if holder == MC else self.phones.for_helpers

    def _for_the_mc(self, show: Show) -> dict[str, Any]:
        """Made when a desk asks, so that the room is not kept waiting for it."""
        self._mc = self._mc or {**{key: self.room[key] for key in ("revision", "game", "stalled")}, **mc_state(show)}
        return self._mc

    def _stall(self) -> None:
        super()._stall()
        self._settings = self._mc = None
        self.phones = self.phones and replace(self.phones, room=self.room)

    def _read(self) -> bool:
        with store.opened(self.desk.path) as file:
            game = self._claims.catch_up(file)
            stage, secrets = file.setting(STAGE_SETTING), {key: file.setting(key) for key in store.SECRETS}
            reviews, earlier = self._claims.reviews, self.phones
            same_show = earlier and game is earlier.show.game and (stage, secrets) == self._settings
            if earlier and same_show and reviews is earlier.reviews:
                return False
            show = earlier.show if earlier and same_show else load_show(self.desk, file)
            about = self._about(file)
        seated = self._claims.seats
        self._settings, self.keys = (stage, secrets), Keyring(secrets, seated)
        heard = reported(reviews)
        if (show.has_phones, show.reported) != (self.join is not None, heard):
            show, same_show = replace(show, has_phones=self.join is not None, reported=heard), False
        room = room_state(show, self._earlier_ranks.of(self.desk.history, show), heard)
        self.room = {**about, **room, "board": {**room["board"], "join": self.join}}
        self._mc = self._mc if same_show else None
        lines = earlier.lines if earlier and has_same_scores(earlier.show.game, game) else {}
        self.phones = Phones(show, self.room, seated, reviews, self._adviser, lines)
        return True

    def control(self, change: Callable[[Show], Stage]) -> None:
        with self.lock:
            control(self.desk, change)
            self.refresh()
