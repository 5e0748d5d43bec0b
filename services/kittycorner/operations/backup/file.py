"""A backup's format: gzipped JSON Lines, from a `start` line to an `end` line with the hash of all before it."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.eventsourcing.support import private_files
from kittycorner.runtime.failure import Failure

FORMAT = "kittycorner-backup"
VERSION = 2
LONGEST_LINE = 8 * 1024 * 1024

# An id becomes part of a NATS subject, where a dot or a wildcard would mean something else.
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9-]{0,99}$")]


class Start(BaseModel):
    type: Literal["start"] = "start"
    format: str = FORMAT
    version: int = VERSION
    made_at: AwareDatetime
    with_names: bool
    key_fingerprint: str | None = None
    secret_key: str | None = Field(default=None, repr=False)


class Erased(BaseModel):
    """These come before all entries, so that a restore of an earlier backup needs to read no further."""

    type: Literal["erased"] = "erased"
    id: Id
    at: AwareDatetime


class Stored(BaseModel):
    type: Literal["entry"] = "entry"
    kind: Id
    log: Id
    version: int
    data: str
    """A character for each byte, so that even an entry which nobody can read comes back as it was."""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        data = entry.data.decode("latin-1")
        return cls(kind=entry.log.kind, log=entry.log.id, version=entry.cursor.version, data=data)

    def entry(self) -> Entry:
        return Entry(LogId(self.kind, self.log), Cursor(self.version), self.data.encode("latin-1"))


class Personal(BaseModel):
    """An SQL row that no log can give back."""

    type: Literal["personal"] = "personal"
    table: str
    row: dict[str, Any]


class Deleted(BaseModel):
    """This family was deleted during the backup, so its entries above may be only a part."""

    type: Literal["deleted"] = "deleted"
    room: Id
    """Its root's id, whatever the kind."""


class End(BaseModel):
    type: Literal["end"] = "end"
    sha256: str


Line = Start | Erased | Stored | Personal | Deleted
_ANY_LINE: TypeAdapter[Line | End] = TypeAdapter(Annotated[Line | End, Field(discriminator="type")])


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Line], None]]:
    """The file appears whole or not at all, and only its owner can read it."""
    digest = hashlib.sha256()
    with private_files.replacing(path) as file, gzip.GzipFile("", "wb", compresslevel=4, fileobj=file) as packed:

        def write(line: Line | End) -> None:
            text = line.model_dump_json().encode() + b"\n"
            digest.update(text)
            packed.write(text)

        yield write
        write(End(sha256=digest.hexdigest()))


def lines_in(path: Path, advance: Callable[[int], None] = lambda _: None) -> Iterator[Line]:
    """Only a reader who gets to the end knows that the file is whole. `advance` hears of the bytes read."""
    digest, told = hashlib.sha256(), 0
    try:
        with path.open("rb") as file:
            unpacked = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            for number, text in enumerate(iter(lambda: unpacked.readline(LONGEST_LINE), b"")):
                if number == 0:
                    _check_start(path, text)
                line = _ANY_LINE.validate_json(text)
                if isinstance(line, End):
                    if line.sha256 == digest.hexdigest() and not unpacked.read(1):
                        return
                    break
                digest.update(text)
                yield line
                if number % 1_000 == 0:
                    advance(file.tell() - told)
                    told = file.tell()
    except (EOFError, zlib.error, gzip.BadGzipFile, ValidationError):
        pass
    except OSError as error:
        raise Failure(f"Can't read {path}: {error.strerror}.") from None
    raise Failure(f"{path} is cut off or damaged. Copy it again, or use another backup.")


def start_of(path: Path) -> Start:
    start = next(lines_in(path), None)
    if not isinstance(start, Start):
        raise Failure(f"{path} isn't a Kittycorner backup.")
    return start


def _check_start(path: Path, text: bytes) -> None:
    try:
        start = json.loads(text)
    except (ValueError, RecursionError):
        start = None
    if not isinstance(start, dict) or start.get("format") != FORMAT:
        raise Failure(f"{path} isn't a Kittycorner backup.")
    if isinstance(version := start.get("version"), int) and version > VERSION:
        raise Failure(f"{path} has format {version}, and this Kittycorner reads {VERSION}. Upgrade it.")
