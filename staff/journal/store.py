"""The SQLite file: opening it, its rows and settings, and what its errors mean to staff."""

import json
import os
import secrets
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from sqlite_utils import Database

from staff.core.disk import NotWritable, drafted
from staff.core.text import Refusal

FORMAT_VERSION = 3
_APPLICATION_ID = int.from_bytes(b"STAF")
_SECONDS_TO_WAIT = 10
# The settings that hold the keys to the private pages.
SECRETS = ("mc_key", "count_key", "host_key", "passes")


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


# Every ballot is checked against the passes of the whole room.
_secret = lru_cache(len(SECRETS))(_setting)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Store:
    """An open game file. Each use opens it afresh, so that staff can copy or replace it in between."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.db = Database(connection, execute_plugins=False)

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
        self.db.table("journal").insert({**row._asdict(), "checksum": row.checksum})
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

    def setting(self, key: str, default: Any = None) -> Any:
        """One of the `SECRETS` is shared between its readers, who must not change it."""
        for value, checksum in self.db.execute("select value, checksum from settings where key = ?", [key]).fetchall():
            try:
                return (_secret if key in SECRETS else _setting)(key, value, checksum)
            except ValueError:
                raise Refusal("journal.damaged", path=self.path) from None
        return default

    def set_setting(self, key: str, value: object) -> None:
        """Settings are outside the journal, so undo never touches them."""
        stored = to_json(value)
        self.db.execute("insert or replace into settings values (?, ?, ?)", [key, stored, _checksum(key, stored)])

    def is_intact(self) -> bool:
        settings = self.db.execute("select key, value, checksum from settings").fetchall()
        pages = self.db.execute("pragma integrity_check").fetchall()
        return pages == [("ok",)] and all(_checksum(key, value) == checksum for key, value, checksum in settings)

    def copy_to(self, path: Path) -> None:
        """A consistent copy, whatever other processes are writing."""
        with _explained(path), closing(_connect(path)) as target:
            self.db.conn.backup(target)


@contextmanager
def opened(path: Path, write: bool = False) -> Iterator[Store]:
    """One transaction. A writer holds the lock from its first read, so that what it checked is still true."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a folder that cannot be entered)
        raise Refusal("journal.missing", path=path)
    with _explained(path), closing(_connect(path)) as connection:
        if connection.execute("pragma application_id").fetchall() != [(_APPLICATION_ID,)]:
            raise Refusal("journal.foreign", path=path)
        [(version,)] = connection.execute("pragma user_version").fetchall()
        if version > FORMAT_VERSION:
            raise Refusal("journal.newer", path=path, version=version, known=FORMAT_VERSION)
        store = Store(path, connection)
        connection.execute("begin immediate" if write else "begin")
        yield store
        # Whatever was written may mean more than an older release would make of it.
        if version < FORMAT_VERSION and connection.total_changes:
            connection.execute(f"pragma user_version = {FORMAT_VERSION}")
        connection.execute("commit")


def create(path: Path, game: str, first_row: Row) -> None:
    with drafted(path, overwrite=False) as draft, _explained(path), closing(_connect(draft)) as connection:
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
    connection = sqlite3.connect(uri, uri=True, timeout=_SECONDS_TO_WAIT, isolation_level=None)
    try:
        # The rollback journal keeps the game in one file. A commit is its deletion, which only EXTRA syncs.
        connection.execute("pragma synchronous = extra")
        connection.execute("pragma fullfsync = on")
    except sqlite3.Error:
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
        if name.startswith(("BUSY", "LOCKED")):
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
