"""Turns a game file's bytes into text with plain newlines."""

import re

import webencodings

from kittycorner_engine.sgf.errors import MAX_BYTES, GameFileError
from kittycorner_engine.text_files import WINDOWS_1252, text_of

# A file that says UTF-8 and isn't was saved again by an editor on Windows, so that label names no legacy encoding.
_DECLARED = re.compile(rb"\bCA\s*+\[\s*+(?!(?i:utf))([\w-]{1,20})\s*+\]")


def decode(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise GameFileError("over_limit", f"the file is too large: the limit is {MAX_BYTES:,} bytes")
    text = data if isinstance(data, str) else _decode_bytes(data)
    return text.removeprefix("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(data: bytes) -> str:
    declared = _declared_encoding(data)
    if (text := text_of(data, declared)) is None:
        raise GameFileError("unknown_encoding", f"the file is not text in Unicode or {declared}: save it as UTF-8")
    return text


def _declared_encoding(data: bytes) -> str:
    """What CA names, as browsers understand it: GB2312, Shift_JIS and ISO-8859-1 mean their Windows supersets."""
    label = declared[1].decode() if (declared := _DECLARED.search(data)) else WINDOWS_1252
    return encoding.codec_info.name if (encoding := webencodings.lookup(label)) else label
