"""Cleaning up children's names, and telling two of the same apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from kittycorner.eventsourcing.core.refusal import Refused

LONGEST_NAME = 40
LONGEST_CLASS_NAME = 60
# Enough for a family emoji or a stacked Tibetan syllable, but not for a tower of accents.
MOST_CODE_POINTS_IN_A_CHARACTER = 10

_IGNORABLE = r"\p{Default_Ignorable_Code_Point}"
# Joiners and variation selectors are invisible too, but Persian, Indic scripts, Mongolian and emoji need them.
_UNWANTED = regex.compile(
    rf"[[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Noncharacter_Code_Point}}{_IGNORABLE}]--[\u200c\u200d\p{{Variation_Selector}}]]",
    regex.VERSION1,
)
# Accents and Arabic's vowel marks belong to the script Inherited. Indic vowel signs don't, and tell names apart.
_UNSPOKEN = regex.compile(r"[\p{Script=Inherited}\p{P}\p{S}\p{Lm}\s]")
_LETTER_FORMS = str.maketrans("øłđıٱىیةۀہک", "oldiاييهههك")  # noqa: RUF001
_INVISIBLE = regex.compile(_IGNORABLE)
_BLANKS = regex.compile(r"[\s\u2800]+")


def visible_line(typed: str) -> str:
    """One line, without control characters or anything else that can't be seen."""
    return unicodedata.normalize("NFC", " ".join(_UNWANTED.sub("", _BLANKS.sub(" ", typed)).split()))


def clean_name(typed: str) -> str:
    """A character is what a reader would count as one, however many code points it takes."""
    name = visible_line(typed)
    characters = regex.findall(r"\X", name)
    if not name:
        raise Refused("name_empty")
    if len(characters) > LONGEST_NAME or max(map(len, characters)) > MOST_CODE_POINTS_IN_A_CHARACTER:
        raise Refused("name_too_long")
    if not regex.search(r"\p{L}", name):
        raise Refused("name_needs_letter")
    return name


def clean_class_name(typed: str) -> str:
    characters = regex.findall(r"\X", name := visible_line(typed))
    if not 0 < len(characters) <= LONGEST_CLASS_NAME or max(map(len, characters)) > MOST_CODE_POINTS_IN_A_CHARACTER:
        raise Refused("bad_class_name")
    return name


def tell_apart(names: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From (player, name) in join order: the first Sam stays "Sam", and the next is "Sam (2)"."""
    shown: dict[str, str] = {}
    taken: set[str] = set()
    for player, name in names:
        shown[player] = _numbered(name, taken)
        taken.add(as_read(shown[player]))
    return shown


def unused_name(name: str, others: Iterable[str]) -> str:
    return _numbered(name, set(map(as_read, others)))


def _numbered(name: str, taken: set[str]) -> str:
    labels = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(label for label in labels if as_read(label) not in taken)


def as_read(name: str) -> str:
    """Equal for two names that look the same."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold()


def as_spoken(name: str) -> str:
    """Equal for two ways of typing one name: whatever the case, accents, punctuation and Arabic letter forms."""
    return _UNSPOKEN.sub("", unicodedata.normalize("NFD", as_read(name))).translate(_LETTER_FORMS)
