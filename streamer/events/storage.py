"""The data folder on disk: its layout, its format, its locks, and writing that outlasts a power cut."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from engines.errors import InputError

FORMAT = 1
CROPS = "crops"
EVENTS = "queue/events.db"
# Apart from the events, so that a reader frozen in mid-write cannot hold the writer up.
READERS = "queue/readers.db"
DISK_ERRORS = (OSError, sqlite3.Error)
_PATIENCE_SECONDS = 30.0

_EVENT_TABLES = """
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    type TEXT NOT NULL,
    camera TEXT NOT NULL,
    visit TEXT,
    time REAL NOT NULL,
    stored REAL NOT NULL,
    for_sinks INTEGER NOT NULL,
    picture_bytes INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX by_camera ON events (camera);
CREATE INDEX by_visit ON events (visit) WHERE visit IS NOT NULL;
CREATE INDEX by_age ON events (stored);
CREATE INDEX with_pictures ON events (id) WHERE picture_bytes > 0;
CREATE TABLE open_visits (
    visit TEXT PRIMARY KEY, camera TEXT NOT NULL, for_sinks INTEGER NOT NULL, first TEXT NOT NULL, latest TEXT NOT NULL
);
CREATE TABLE totals (picture_bytes INTEGER NOT NULL);
INSERT INTO totals VALUES (0);
"""
_READER_TABLES = """
DROP TABLE IF EXISTS readers;
DROP TABLE IF EXISTS set_aside;
CREATE TABLE readers (name TEXT PRIMARY KEY, cursor INTEGER NOT NULL, holds_events INTEGER NOT NULL DEFAULT 1);
CREATE TABLE set_aside (reader TEXT NOT NULL, id INTEGER NOT NULL, PRIMARY KEY (reader, id));
"""


class QueueInUse(InputError):
    """Another process is writing to this queue, or reading it under the same name."""


def cause(error: Exception, folder: Path) -> str:
    with suppress(OSError):
        if not shutil.disk_usage(folder).free:  # SQLite may call this an I/O error
            return "the disk is full"
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except DISK_ERRORS as error:
        raise InputError(f"cannot use the data folder {folder}: {cause(error, folder)}") from error


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 4194304")
    return database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def lock(folder: Path, name: str, refusal: str, patience: float = 0.0) -> sqlite3.Connection:
    """Held until it is closed or the process dies. SQLite's lock excludes threads as well as processes."""
    path = (folder / EVENTS).with_name(f"{sha256(name.encode()).hexdigest()[:16]}.lock")
    holder = sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        holder.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise QueueInUse(refusal) from None
        raise
    return holder


def prepare(folder: Path) -> None:
    """Makes an empty queue unless there is one."""
    if has_queue(folder):
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not any(folder.iterdir()):  # one with other things in it, such as /tmp, is not ours to close
        with suppress(PermissionError):
            folder.chmod(0o700)
    for part in ((folder / EVENTS).parent, folder / CROPS):
        part.mkdir(mode=0o700, exist_ok=True)
    with closing(lock(folder, "creation", f"another process is stuck making {folder}", _PATIENCE_SECONDS)):
        if has_queue(folder):
            return
        for name, tables in ((READERS, _READER_TABLES), (EVENTS, _EVENT_TABLES)):
            with closing(connect(folder / name)) as database:
                (folder / name).chmod(0o600)
                database.execute("PRAGMA journal_mode = WAL")
                database.executescript(f"BEGIN IMMEDIATE; {tables} PRAGMA user_version = {FORMAT}; COMMIT")
        sync_folder(folder)
        with suppress(PermissionError):
            sync_folder(folder.parent)


def has_queue(folder: Path) -> bool:
    with explained(folder):
        if not (folder / EVENTS).exists():
            return False
        with closing(connect(folder / EVENTS)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise InputError(
            f"the queue in {folder} is from a newer release (format {version}; this one reads {FORMAT}): "
            "upgrade plate-streamer or choose another --data-dir"
        )
    return bool(version)


def write_durably(path: Path, content: bytes) -> None:
    """The file's name is safe only once `sync_folder` has been called too."""
    if not path.parent.is_dir():
        path.parent.mkdir(mode=0o700, parents=True)
        sync_folder(path.parent.parent)
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
