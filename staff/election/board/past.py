"""The earlier states of a game that the board refers to: the one it is frozen at, and those the room last heard of."""

from collections.abc import Sequence
from datetime import datetime
from functools import reduce
from typing import Final

from msgspec.structs import replace

from staff.election.board.show import BoardSettings, FrozenPicture, Past, Point, progress
from staff.election.game_file import RULES
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.rules.state import Game
from staff.election.views.data import standing_data
from staff.journal.history import History, Record

Records = Sequence[Record[e.Entry]]
_MARKET_RULINGS = (e.SetPrice, e.Abolish, e.JudgeContradiction)
_FIGURES: Final = ("player", "rank", "score", "chip_value", "cash", "bonus", "wins", "votes", "chips", "certainty")


class Replay:
    """Keeps its latest replay, and carries on from it when the next list of entries only adds to it."""

    def __init__(self) -> None:
        self._entries: Sequence[e.Entry] = []
        self._game: Game | None = None

    def of(self, entries: Sequence[e.Entry]) -> Game:
        known = len(self._entries)
        if self._game and entries[:known] == self._entries:
            self._game = reduce(RULES.apply, entries[known:], self._game)
        else:
            self._game = RULES.replay(entries)
        self._entries = entries
        return self._game


class PastReader:
    def __init__(self) -> None:
        self._frozen, self._announced, self._scheduled = Replay(), Replay(), Replay()
        self._last_public = Replay()
        self._located: tuple[object, Point | None] = (None, None)
        self._withdrawn: dict[tuple[int, datetime], Game] = {}

    def read(self, history: History[e.Entry], game: Game, settings: BoardSettings) -> Past:
        records = history.records
        # Cards that are enacted play on the board, so the room has seen the market as they left it.
        played = _rows_with(records, e.Enact, e.Finish)[-1]
        corrected = any(record.kind != "entry" for record in records[played:])
        moved = corrected or len(_rows_with(records[played:], e.SetPrice)) > 1
        # A change of slips stays up through the next opening or enactment, which may follow it within seconds.
        settled = max(_rows_with(records, e.OpenTerm, e.Enact)[-2:][0], _rows_with(records, e.Start)[-1])
        later = records[settled:]
        rescheduled = any(record.kind != "entry" for record in later) or len(_rows_with(later, e.Reschedule)) > 1
        markets = [each for each in records[played:] if _takes_back(history, each, *_MARKET_RULINGS)]
        schedules = [each for each in later if _takes_back(history, each, e.Reschedule)]
        known, self._withdrawn = self._withdrawn, {}
        for each in (*markets, *schedules):
            key = (each.id, each.at)
            self._withdrawn[key] = known.get(key) or RULES.replay(_entries_of(records[: each.id - 1]))
        return Past(
            frozen=self._frozen_game(history, game, settings),
            announced=self._announced.of(_entries_of(records[:played])) if moved else None,
            corrected=corrected,
            scheduled=self._scheduled.of(_entries_of(records[:settled])) if rescheduled else None,
            last_public=self._before_the_end(history.entries()) if game.phase in ("tally", "finished") else None,
            withdrawn_markets=[self._withdrawn[each.id, each.at] for each in reversed(markets)],
            withdrawn_schedules=[self._withdrawn[each.id, each.at] for each in reversed(schedules)],
        )

    def _before_the_end(self, entries: Sequence[e.Entry]) -> Game | None:
        ends = [place for place, entry in enumerate(entries) if isinstance(entry, e.Enact | e.EndEarly)]
        return self._last_public.of(entries[: ends[-1]]) if ends else None

    def _frozen_game(self, history: History[e.Entry], game: Game, settings: BoardSettings) -> Game | None:
        if settings.frozen is None:
            return None
        if settings.frozen_at is None and self._located[0] != settings.frozen:
            self._located = (settings.frozen, _point_of(settings.frozen, history.records))
        point = settings.frozen_at or self._located[1]
        if point is None:
            return None
        rows = history.in_force()
        frozen = self._frozen.of([entry for row, entries in rows.items() if row <= point.row for entry in entries])
        # What was undone and is then entered afresh belongs before the point. The final result never does.
        for entry in (entry for row, entries in rows.items() if row > point.row for entry in entries):
            # A lobby that was frozen and then became teams has other players, so the point moves up to their forming.
            if progress(frozen) >= (point.term, point.step) and type(frozen) is type(game):
                break
            if (after := RULES.apply(frozen, entry)).phase in ("tally", "finished"):
                break
            frozen = after
        named = [(player, game.players.get(number, player)) for number, player in frozen.players.items()]
        return frozen.with_players(*(replace(old, name=new.name) for old, new in named if old.name != new.name))


def _rows_with(records: Records, *kinds: type[e.Entry]) -> list[int]:
    """The rows at which such entries were made, undone since or not, after the set-up's."""
    return [1, *{record.id: None for record in records for entry in record.entries if isinstance(entry, kinds)}]


def _takes_back(history: History[e.Entry], record: Record[e.Entry], *kinds: type[e.Entry]) -> bool:
    """Whether it is the undo or the redo of such an entry, or of an amendment."""
    target = history.record(record.target) if record.target else None
    return target is not None and (target.kind == "amend" or any(isinstance(each, kinds) for each in target.entries))


def _entries_of(records: Records) -> list[e.Entry]:
    history = History[e.Entry]()
    for record in records:
        history.add(record)
    return history.entries()


def _point_of(picture: FrozenPicture, records: Records) -> Point | None:
    """For a freeze that was stored as a picture alone: the first point at which the standings were those."""
    wanted = [[row[key] for key in _FIGURES] for row in picture["standings"]]
    history, game = History[e.Entry](), None
    for record in records:
        game = RULES.advanced(game, history, [record])
        could_be = game.term_number == picture["term"] and game.phase not in ("tally", "finished")
        if could_be and wanted == [[standing_data(game, row)[key] for key in _FIGURES] for row in standings(game).rows]:
            return Point(record.id, *progress(game))
    return None
