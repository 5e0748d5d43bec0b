"""The codes on pupils' cards. Twelve letters make 52 bits, so guesses need no limit that could lock a class out."""

import re

from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.shared.ids import CODE_LETTERS

CARD_LENGTH = 12
_GROUP = 4


def card_code(secret_seed: str) -> str:
    return next(codes_from(secret_seed, CARD_LENGTH))


def is_card_code(text: str) -> bool:
    return re.fullmatch(f"[{CODE_LETTERS}]{{{CARD_LENGTH}}}", text) is not None


def as_printed(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))
