"""Making room codes."""

import hashlib
from collections.abc import Iterator
from itertools import count

from kittycorner.domain.shared.ids import CODE_LETTERS, PRIVATE_CODE_LENGTH

# With no vowels a code can't spell a word, but children read these all the same.
RUDE = (
    *("BCH", "BJ", "BLLCK", "BSTRD", "BTCH", "CCK", "CHNK", "CNT", "CRP", "DCK", "DMN", "FCK", "FGG", "FGT"),
    *("FK", "FML", "FVCK", "FX", "GTF", "HTLR", "JZZ", "KKK", "KNT", "KYS", "MLF", "NGG", "NGR", "NZ", "PNS", "PRN"),
    *("PSS", "PTN", "RTRD", "SHT", "SLT", "SPC", "STF", "SX", "TTS", "TWT", "VGN", "WHR", "WNK", "WTF", "XXX"),
)


def codes_from(seed: str, length: int) -> Iterator[str]:
    """The same seed always gives the same codes, so a repeated request finds the room that it opened before."""
    for attempt in count():
        number = int.from_bytes(hashlib.sha256(f"{seed}/{attempt}".encode()).digest())
        letters = []
        for _ in range(length):
            number, index = divmod(number, len(CODE_LETTERS))
            letters.append(CODE_LETTERS[index])
        code = "".join(letters)
        if not any(rude in code for rude in RUDE):
            yield code


def private_code(seed: str) -> str:
    """So long that no other room has it."""
    return next(codes_from(seed, PRIVATE_CODE_LENGTH))
