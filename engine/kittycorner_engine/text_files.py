"""Turns the bytes of a file that a person saved into text."""

from charset_normalizer import from_bytes

WINDOWS_1252 = "cp1252"
_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")


def text_of(data: bytes, legacy_encoding: str = WINDOWS_1252) -> str | None:
    """None if the bytes are in neither Unicode nor the legacy encoding."""
    # Left to choose among every encoding, the library misreads short files.
    # With its usual threshold, or with samples taken from mid-file, it refuses some that have unusual names.
    matches = from_bytes(data, cp_isolation=[*_UNICODE, legacy_encoding], threshold=0.5, steps=1)
    # It puts the most natural text first, and so would read UTF-8's "a→b" as Windows-1252. Little is UTF-8 by accident.
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    return None if match is None else str(match)
