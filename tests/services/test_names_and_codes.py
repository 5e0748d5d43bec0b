"""Children's names, and room codes."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as some

from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.shared.ids import is_code
from kittycorner.domain.shared.names import as_spoken, clean_name, tell_apart
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.rooms.results_csv import as_text
from kittycorner.lobby.rude_names import looks_rude


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary\u00a0\t Jane\n", "Mary Jane"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("\u202eSam\u200b\x1b", "Sam"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("李", "李"),
        ("O'Neil-Smith", "O'Neil-Smith"),
        ("कि" * 40, "कि" * 40),
        ("Al 👩\u200d🚀", "Al 👩\u200d🚀"),
    ],
)
def test_a_name_is_trimmed_and_normalised(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "name_empty"),
        ("\u3164\u2800", "name_empty"),
        ("😀 42", "name_needs_letter"),
        ("a" * 41, "name_too_long"),
        ("Z" + "\u0351" * 30, "name_too_long"),
    ],
)
def test_a_bad_name_is_refused(typed, code):
    with pytest.raises(Refused, match=code):
        clean_name(typed)


@given(some.lists(some.sampled_from(["Sam", "sam", "Sam (2)", "Ｓam", "Sam\u200d", "Al"]), max_size=8))
def test_namesakes_are_told_apart_and_a_newcomer_renames_nobody(names):
    joined = list(enumerate(names))
    shown = tell_apart(joined)
    assert len({name.lower().replace("ｓ", "s").replace("\u200d", "") for name in shown.values()}) == len(names)
    assert tell_apart(joined[:-1]).items() <= shown.items()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Chloe", "CHLOÉ"),
        ("Mary-Jane O’Neil", "mary jane oneil"),
        ("Łukasz", "Lukasz"),
        ("Işıl", "ISIL"),
        ("أحمد", "احمد"),
        ("فاطمة", "فاطمه"),
        ("ليلى", "لیلی"),
        ("مُحَمَّد", "محـمد"),
        ("عبد الله", "عبدالله"),
    ],
)
def test_two_ways_of_typing_a_name_match(one, other):
    assert as_spoken(one) == as_spoken(other)


@pytest.mark.parametrize(("one", "other"), [("Sam", "Sam (2)"), ("Ana", "Anna"), ("रमा", "रीमा")])
def test_different_names_do_not(one, other):
    assert as_spoken(one) != as_spoken(other)


@pytest.mark.parametrize(
    "name",
    [
        *("Anna L", "Ana L", "Adil Doğan", "Bonner", "Mari Contreras", "Cassandra", "Dikshit", "Yamashita", "Dickson"),
        *("Phuc", "Titus", "Analia", "Shital", "Assaf", "Bob", "As", "Concha", "Priya Sharma", "جاد", "*Ava*", "A J B"),
    ],
)
def test_real_names_do_not_look_rude(name):
    assert not looks_rude(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Shitface", "BigDick", "bigdick", "Butthead", "F*ck", "Sh1t", "Mr Poop", "f u c k", "sh it", "FUUUCKer"),
        *("a$$", "Cabrón", "Hijo de puta", "شرموطة", "Al 🖕"),
    ],
)
def test_rude_names_do(name):
    assert looks_rude(name)


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=a", "'=a"), ("+a", "'+a"), ("-a", "'-a"), ("@a", "'@a"), ("a;=b", "a;'=b"), ("Jo-Jo", "Jo-Jo")],
)
def test_a_name_is_never_a_formula(name, cell):
    assert as_text(name) == cell


def test_codes_are_six_consonants_and_avoid_rude_strings():
    codes = list(islice(codes_from("seed", 6), 20_000))
    assert all(is_code(code) and len(code) == 6 and not set(code) & set("AEIOUY") for code in codes)
    assert not [code for code in codes if any(rude in code for rude in ("KKK", "FCK", "WTF", "SHT", "NGR"))]
    assert len(set(codes)) > 19_900
