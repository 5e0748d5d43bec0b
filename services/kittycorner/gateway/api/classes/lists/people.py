"""From what a list says of a child to their first name and initial, which is all that is kept."""

from itertools import takewhile

import regex

from kittycorner.domain.school_class.matching import ListedChild

# A bullet or a number in front, remarks in brackets, and any word that is an address, a date or an id.
_NUMBERING = regex.compile(r"^(\d{1,3}[.):-]?\s+|\d{1,3}[.)]|[-*•·–]+\s*)")  # noqa: RUF001
_NOT_OF_THE_NAME = regex.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|(?<!\S)(\S*[@/\\]\S*|[^\s\p{L},،]+)(?!\S)")
_SUFFIX = regex.compile(r"[,\s]+(jr|sr|ii|iii|iv)\.?(?=,|$)", regex.IGNORECASE)
_MIDDLE_INITIALS = regex.compile(r"( \p{Lu}\.?)+$")
_COMMA = regex.compile("[,،，]")  # noqa: RUF001
_LETTER = regex.compile(r"\p{L}\p{M}{0,3}")
_NAME = regex.compile(r"[\p{L}\p{M}\p{Cf}\s.,،'’`\-]*\p{L}[\p{L}\p{M}\p{Cf}\s.,،'’`\-]*")  # noqa: RUF001
# In Arabic these are half of a first name.
_JOINS_THE_NEXT = {"عبد", "أبو", "ابو", "أم", "abd", "abu"}
_JOINS_THE_LAST = {"الدين", "الله"}
_LONGEST_CELL = 200
_JOINED_UP = regex.compile(r"(?<=\p{L}{3})[._](?=\p{L})")
_TITLE = regex.compile(r"^(miss|master|mr|ms|mx)\.?\s+(?=\S+\s\S)", regex.IGNORECASE)
_DAY, _MONTH = r"\d\d?(st|nd|rd|th)?", r"(jan|ene|feb|mar|a[pb]r|may|jun|jul|aug|ago|sep|oct|nov|d[ei]c)\p{L}*\.?"
_DATE = regex.compile(rf"\b({_DAY}[ -](de )?{_MONTH}|{_MONTH} {_DAY},?)[ -](de )?(19|20)\d\d\b", regex.IGNORECASE)
# Chinese, Japanese and Korean names have the surname first, and often no space after it.
_EAST_ASIAN = regex.compile(r"[\p{Han}\p{Hangul}][\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]*")
# Two characters before a given name in kana or in a name of four, and otherwise one.
_LIKELY_SURNAME = regex.compile(r"\p{Han}{2}(?=\p{Hiragana}|..)|남궁(?=..)|[\p{Han}\p{Hangul}](?=..)")
# Two characters may be a given name or a whole one. These common surnames hardly ever begin a given name,
_PLAIN_SURNAME = regex.compile(
    "[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾김박최](?=.)"
)
# and these two begin a pet name.
_POSSIBLE_SURNAME = regex.compile("[^小阿](?=.)")


def looks_like_a_name(cell: str) -> bool:
    """Not a code, a date, an address or a sentence."""
    words = _words_of(cell)
    return len(words) > 1 and len(words.split()) <= 6 and _NAME.fullmatch(words) is not None


def from_columns(first: str, last: str) -> ListedChild | None:
    """A column of first names is taken whole, so Mary Jane stays Mary Jane."""
    if _COMMA.search(first):
        return from_one_cell(first)
    return _child(_MIDDLE_INITIALS.sub("", _words_of(first)), _words_of(last))


def from_one_cell(cell: str, surname_first: bool = False, among_whole_names: bool = False) -> ListedChild | None:
    """Nothing tells a middle name from a first surname, so without a comma only one word is kept."""
    before, *after = (part.strip() for part in _COMMA.split(_SUFFIX.sub("", _words_of(cell))))
    if before and after and after[0]:
        return _child(_MIDDLE_INITIALS.sub("", after[0]), before)
    if after and before and " " not in before:
        return None  # A surname whose first name is missing.
    words = _joined((before or "".join(after[:1])).split())
    if words and _EAST_ASIAN.fullmatch(words[0]):
        if len(words) > 1:
            return _child(words[1], words[0])
        of_two = _POSSIBLE_SURNAME if among_whole_names else _PLAIN_SURNAME
        surname = match[0] if (match := _LIKELY_SURNAME.match(words[0]) or of_two.match(words[0])) else ""
        return _child(words[0].removeprefix(surname), surname)
    capitals = list(takewhile(str.isupper, words))
    if any(len(word.replace(".", "")) > 2 for word in capitals) and (rest := words[len(capitals) :]):
        return _child(rest[0], words[0])  # As in "DUPONT Marie".
    if surname_first:
        words.reverse()
    return _child(words[0], words[-1] if len(words) > 1 else "") if words else None


def hides_its_surname(cell: str) -> bool:
    """Nothing shows where the surname ends, or whether there is one, so what is kept of it is a guess."""
    return _EAST_ASIAN.fullmatch(_words_of(cell)) is not None


def has_a_comma(cell: str) -> bool:
    return len(parts_of(cell)) > 1


def may_be_two_children(cell: str) -> bool:
    """Nothing tells "Ada Lovelace, Alan Turing" from "García López, Ana María". But no child starts with "de la"."""
    parts = parts_of(cell)
    is_whole = all(len(_joined(part.split())) > 1 for part in parts)
    return len(parts) > 1 and is_whole and (cell.islower() or not parts[0][0].islower())


def parts_of(cell: str) -> list[str]:
    """What is left of the names between its commas."""
    return [*filter(None, map(str.strip, _COMMA.split(_SUFFIX.sub("", _words_of(cell)))))]


def _words_of(cell: str) -> str:
    words = _NOT_OF_THE_NAME.sub(" ", _NUMBERING.sub("", _DATE.sub("", cell[:_LONGEST_CELL])))
    return " ".join(_JOINED_UP.sub(" ", _TITLE.sub("", words)).replace('"', " ").split())


def _joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        if joined and (joined[-1].casefold() in _JOINS_THE_NEXT or word in _JOINS_THE_LAST):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _child(first_name: str, surname: str) -> ListedChild | None:
    if not _LETTER.search(first_name):
        return None
    initial = _LETTER.search(surname.removeprefix("ال"))
    capital = initial and _LETTER.match(initial[0].upper())
    return ListedChild(first_name=first_name.strip(" ;:|"), initial=capital[0] if capital else "")
