"""Turns a file's bytes, however they were saved, into text with plain newlines."""

import codecs
import re

from kittycorner_engine.sgf.errors import MAX_BYTES, GameFileError

# UTF-32 comes first, because one of its marks begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"\bCA\s*+\[\s*+([\w-]{1,20})\s*+\]")
# Python has codecs that are not character sets, and a file must not be able to choose those.
_CHARACTER_SETS = ("iso8859", "cp", "koi8", "mac", "shift_jis", "euc", "gb", "big5")


def decode(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise GameFileError("over_limit", f"the file is too large: the limit is {MAX_BYTES:,} bytes")
    text = data if isinstance(data, str) else _decode_bytes(data)
    return text.removeprefix("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    # Editors convert a file without updating CA, so the bytes are trusted first: little is valid UTF-8 by accident.
    for encoding in ("utf-8", _declared_encoding(data)):
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    return data.decode("latin-1")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (start := data.find(b"G\0M\0")) >= 0:
        return "utf-16-be" if start % 2 else "utf-16-le"
    return None


def _declared_encoding(data: bytes) -> str:
    match = _DECLARED.search(data)
    try:
        name = codecs.lookup(match[1].decode()).name if match else ""
    except LookupError:
        name = ""
    # What Windows calls ISO-8859-1 is its own superset, with curly quotes and the euro sign.
    return name if name.startswith(_CHARACTER_SETS) and name != "iso8859-1" else "cp1252"
