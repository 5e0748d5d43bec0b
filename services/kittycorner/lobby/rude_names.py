"""Whether a name looks rude. Such a name is never refused: it only waits for the teacher to see it.

The word lists are glin-profanity's. The matching is ours, because filters made for prose find words inside real names
and miss the ones that children run together. `tests/benchmarks/rude_names.py` measures both errors.
"""

import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Final

import regex
from glin_profanity.data.dictionary import dictionary

_LANGUAGES: Final = ("english", "spanish", "arabic")
# Lists made for adults leave these out.
_PLAYGROUND = """
    arse balls bellend boobies bum chink crap damn deez deeznuts dyke fag fart gay homo horny idiot kike kkk knob kys
    loser moron nig pee piss poo poop poopy prick stupid thot turd wanker
    chinga cojones culero estupido joder pendeja pendejo pene polla puto tetas zorra خرا غبي كلب الكلب حمار
"""
# On the lists, but more often a child's name or initials.
_INNOCENT = "bs mf xx concha lolita martillo nayak negro nek nik kos semen sharma shota zeb zep جاد جوزي زان فرس"
# These count even inside a word. The rest can't: think of Cassandra, Yamashita and Dickson.
_ANYWHERE = regex.compile("asshole|bitch|cunt|faggot|fu+ck|hitler|nigg|penis|porn(hub|star)|pussy|whore|🖕")
# What children join to a rude word.
_PREFIX = regex.compile("^(big|cara|dumb|fat|little|mr|smelly)")
_SUFFIX = regex.compile("(baby|bag|boy|brain|face|girl|head|hole|lord|lover|master|pants)?s?$")
_SPELLED_OUT = regex.compile(r"(?<!\S)\w( \w(?!\S)){2,}")
_STRETCHED = regex.compile(r"(\w)\1{2,}")
_LOOKALIKES = str.maketrans("013457@$!#аеорсхуі", "oieastasi*aeopcxyi")  # noqa: RUF001


def looks_rude(name: str) -> bool:
    return any(
        _ANYWHERE.search(reading) or _PHRASES.search(reading) or any(map(_is_rude, reading.split()))
        for reading in _readings(name)
    )


def _readings(name: str) -> Iterator[str]:
    """Each way to read a name, as plain words with spaces between them."""
    plains = {_plain(name), _plain(regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", name))}
    for text in plains | {plain.translate(_LOOKALIKES) for plain in plains}:
        words = " ".join(regex.findall(r"\p{L}+(?:\*+\p{L}+)*|🖕", text))
        words = _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), words)
        yield from {words, _STRETCHED.sub(r"\1", words), _STRETCHED.sub(r"\1\1", words)}
        # A word may have been cut in two. But an initial is no part of one: think of "Ana L".
        if regex.fullmatch(r"\w{1,3} \w{2,3}", words):
            yield words.replace(" ", "")


def _is_rude(word: str) -> bool:
    if "*" in word:
        return any(len(listed) == len(word) and fnmatchcase(listed, word.replace("*", "?")) for listed in _WORDS)
    stem = _PREFIX.sub("", word)
    return not _WORDS.isdisjoint((word, stem, _SUFFIX.sub("", stem, count=1)))


def _plain(text: str) -> str:
    return regex.sub(r"[\p{M}\p{Cf}]", "", unicodedata.normalize("NFKD", text)).casefold()


_LISTED = {_plain(entry) for language in _LANGUAGES for entry in dictionary.get_words(language)}
_WORDS = {entry.replace(" ", "") for entry in _LISTED} - set(_INNOCENT.split()) | set(_PLAYGROUND.split())
_PHRASES = regex.compile(r"\b\L<phrases>\b", phrases=[entry for entry in _LISTED if " " in entry])
