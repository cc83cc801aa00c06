"""The SQLite file: opening it, its rows and settings, and what its errors mean to staff."""

import hashlib
import json
import os
import secrets
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from sqlite_utils import Database

from staff.core.disk import NotWritable, drafted
from staff.core.interrupts import point_of_no_return
from staff.core.text import Refusal
from staff.journal.waiting import SECONDS_IN_A_SPELL, is_busy, patiently

FORMAT_VERSION = 3
_APPLICATION_ID = int.from_bytes(b"STAF")
# The digests of the secrets that have been replaced.
RETIRED = "retired"
# Counts that put copies of one revision in order: of all commits, and of those that changed who holds a seat.
WRITES, SEATING = "writes", "seating"

_CREATE_POSTS = "create table if not exists posts (id integer primary key, body text, checksum integer)"


class Busy(Refusal):
    """Another program has kept the file locked."""


class Row(NamedTuple):
    id: int
    at: str
    kind: str
    body: str
    outcome: str

    @property
    def checksum(self) -> int:
        return _checksum(*self)


def _checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def _setting(key: str, value: str, checksum: int) -> Any:
    if checksum != _checksum(key, value):
        raise ValueError(key)
    return json.loads(value)


# Whatever a phone sends is checked against the keys of the whole room.
_secret = lru_cache(16)(_setting)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def secret_digest(secret: object) -> str:
    return hashlib.sha256(to_json(secret).encode()).hexdigest()[:16]


def _replaced(old: Any, new: Any) -> list[Any]:
    """A setting holds one secret, or one for each seat."""
    if isinstance(old, dict):
        return [secret for seat, secret in old.items() if new.get(seat) != secret]
    return [old] if old and old != new else []


class Store:
    """An open game file. Each use opens it afresh, so that staff can copy or replace it in between."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.db = Database(connection, execute_plugins=False)
        # Whether this transaction has changed who holds a seat, and whether it has taken one from a phone.
        self.has_reseated = self.has_shut_out = False

    @property
    def seating(self) -> int:
        return int(self.setting(SEATING, 0))

    def note_reseating(self, shuts_out: bool = False) -> None:
        self.has_shut_out |= shuts_out
        if not self.has_reseated:
            self.set_setting(SEATING, self.seating + 1)
            self.has_reseated = True

    def rows_from(self, first: int) -> list[Row]:
        rows = []
        query = "select id, at, kind, body, outcome, checksum from journal where id >= ? order by id"
        for expected, (*values, checksum) in enumerate(self.db.execute(query, [first]).fetchall(), start=first):
            row = Row(*values)
            if row.id != expected or row.checksum != checksum:
                raise Refusal("journal.damaged", path=self.path)
            rows.append(row)
        # Nothing else would show that the last rows are lost.
        if len(rows) != max(0, self.setting("revision", 0) - first + 1):
            raise Refusal("journal.damaged", path=self.path)
        return rows

    def row(self, number: int) -> Row | None:
        """None if there is no such row, or it is damaged."""
        query = "select id, at, kind, body, outcome, checksum from journal where id = ?"
        found = self.db.execute(query, [number]).fetchall()
        return next((Row(*values) for *values, checksum in found if Row(*values).checksum == checksum), None)

    def append(self, row: Row) -> None:
        query = "insert into journal (id, at, kind, body, outcome, checksum) values (?, ?, ?, ?, ?, ?)"
        self.db.execute(query, [*row, row.checksum])
        self.set_setting("revision", row.id)

    @cached_property
    def _posts(self) -> int:
        return int(self.setting("posts", 0))

    def posts_from(self, first: int) -> list[str]:
        """What players have sent, from this number on. Like rows, posts are only ever added."""
        expected = max(0, self._posts - first + 1)
        query = "select id, body, checksum from posts where id >= ? order by id"
        found = self.db.execute(query, [first]).fetchall() if expected else []
        sound = [
            body for number, (id, body, sum) in enumerate(found, first) if (id, sum) == (number, _checksum(id, body))
        ]
        if len(sound) != expected:
            raise Refusal("journal.damaged", path=self.path)
        return sound

    def append_posts(self, bodies: Sequence[str]) -> None:
        count = self._posts
        if not count:
            self.db.execute(_CREATE_POSTS)
        for id, body in enumerate(bodies, start=count + 1):
            self.db.execute("insert into posts values (?, ?, ?)", [id, body, _checksum(id, body)])
        self.set_setting("posts", count + len(bodies))
        self._posts += len(bodies)

    def replace_posts(self, bodies: Sequence[str]) -> None:
        """Only in a copy that nobody is reading yet."""
        self.db.execute("drop table if exists posts")
        self._posts = 0
        self.append_posts(bodies)

    def setting(self, key: str, default: Any = None, read: Callable[[str, str, int], Any] = _setting) -> Any:
        for value, checksum in self.db.execute("select value, checksum from settings where key = ?", [key]).fetchall():
            try:
                return read(key, value, checksum)
            except ValueError:
                raise Refusal("journal.damaged", path=self.path) from None
        return default

    def set_setting(self, key: str, value: object) -> None:
        """Settings are outside the journal, so undo never touches them."""
        stored = to_json(value)
        self.db.execute("insert or replace into settings values (?, ?, ?)", [key, stored, _checksum(key, stored)])

    def secret(self, key: str, default: Any = None) -> Any:
        """A setting that opens a private page. It is shared between its readers, who must not change it."""
        return self.setting(key, default, _secret)

    def set_secret(self, key: str, value: object) -> None:
        """What it replaces is retired, so that no restore brings it back."""
        if (old := self.secret(key)) != (new := json.loads(to_json(value))):
            self.note_reseating()
            if replaced := _replaced(old, new):
                self.set_setting(RETIRED, [*self.setting(RETIRED, []), *map(secret_digest, replaced)])
        self.set_setting(key, value)

    def is_intact(self) -> bool:
        settings = self.db.execute("select key, value, checksum from settings").fetchall()
        pages = self.db.execute("pragma integrity_check").fetchall()
        return pages == [("ok",)] and all(_checksum(key, value) == checksum for key, value, checksum in settings)

    def copy_to(self, draft: Path) -> None:
        """A consistent copy, whatever other processes are writing."""
        with _explained(draft), closing(_connect(draft)) as target:
            # A draft is synced once, when it is whole, and writers wait for as long as this takes.
            target.execute("pragma synchronous = off")
            self.db.conn.backup(target)

    def overwrite_with(self, source: "Store") -> None:
        """In one commit. The file must be `held`, since SQLite's copying would wait for a lock for ever."""
        with _explained(self.path):
            source.db.conn.backup(self.db.conn)


@contextmanager
def opened(path: Path, write: bool = False) -> Iterator[Store]:
    """One transaction. A writer holds the lock from its first read, so that what it checked is still true."""
    with _connected(path) as (connection, version):
        store = Store(path, connection)
        _locking(path, connection, "begin immediate" if write else "begin")
        if not write:
            # A reader's lock comes with its first read.
            _locking(path, connection, "pragma user_version")
        yield store
        if not connection.total_changes:
            return
        store.set_setting(WRITES, store.setting(WRITES, 0) + 1)
        # Whatever was written may mean more than an older release would make of it.
        if version < FORMAT_VERSION:
            connection.execute(f"pragma user_version = {FORMAT_VERSION}")
        patiently(path, lambda: _commit(connection))


def _commit(connection: sqlite3.Connection) -> None:
    with point_of_no_return():
        connection.execute("commit")


@contextmanager
def held(path: Path) -> Iterator[Store]:
    """With every other reader and writer kept out until the end, this process's own too."""
    with _connected(path) as (connection, _):
        _locking(path, connection, "begin exclusive")
        connection.execute("pragma locking_mode = exclusive")
        connection.execute("commit")
        yield Store(path, connection)


@contextmanager
def _connected(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """Also gives the file's format."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a folder that cannot be entered)
        raise Refusal("journal.missing", path=path)
    with _explained(path), closing(_connect(path)) as connection:
        if _locking(path, connection, "pragma application_id") != [(_APPLICATION_ID,)]:
            raise Refusal("journal.foreign", path=path)
        [(version,)] = _locking(path, connection, "pragma user_version")
        if version > FORMAT_VERSION:
            raise Refusal("journal.newer", path=path, version=version, known=FORMAT_VERSION)
        yield connection, version


def _locking(path: Path, connection: sqlite3.Connection, statement: str) -> Any:
    return patiently(path, lambda: connection.execute(statement).fetchall())


def create(path: Path, game: str, first_row: Row) -> None:
    with (
        point_of_no_return(),
        drafted(path, overwrite=False) as draft,
        _explained(path),
        closing(_connect(draft)) as connection,
    ):
        store = Store(path, connection)
        connection.execute("begin")
        connection.execute(f"pragma application_id = {_APPLICATION_ID}")
        connection.execute(f"pragma user_version = {FORMAT_VERSION}")
        store.db.table("journal").create({**Row.__annotations__, "checksum": int}, pk="id")
        store.db.table("settings").create({"key": str, "value": str, "checksum": int}, pk="key")
        store.set_setting("game", game)
        store.set_setting("id", secrets.token_hex(3))
        store.append(first_row)
        connection.execute("commit")
        # A writer that was killed leaves its rollback journal, which SQLite would play into the new file.
        if not path.exists():
            Path(f"{path}-journal").unlink(missing_ok=True)


def is_game_file(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(72)[68:] == _APPLICATION_ID.to_bytes(4)
    except OSError:
        return False


def _connect(path: Path) -> sqlite3.Connection:
    # `mode=rw` never creates a file. The empty authority keeps a Windows share's `//server` in the path.
    posix = path.absolute().as_posix()
    uri = f"file://{'' if posix.startswith('/') else '/'}{quote(os.fsencode(posix), safe='/:')}?mode=rw"
    connection = sqlite3.connect(uri, uri=True, timeout=SECONDS_IN_A_SPELL, isolation_level=None)
    try:
        # The rollback journal keeps the game in one file. A commit is its deletion, which only EXTRA syncs.
        _locking(path, connection, "pragma synchronous = extra")
        connection.execute("pragma fullfsync = on")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.Error, UnicodeDecodeError) as error:
        name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        if is_busy(error):
            raise Busy("journal.busy", path=path) from None
        if name in ("FULL", "IOERR_WRITE"):
            raise Refusal("disk.full", path=path) from None
        if name.startswith(("READONLY", "CANTOPEN", "PERM")):
            raise NotWritable("disk.not_writable", path=path) from None
        if name.startswith("IOERR"):
            raise Refusal("disk.failed", path=path, cause=error) from None
        if name == "NOTADB" and not is_game_file(path):
            raise Refusal("journal.foreign", path=path) from None
        raise Refusal("journal.damaged", path=path) from None
