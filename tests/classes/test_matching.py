"""Who on a list is a pupil already, when only first names and initials are kept."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kittycorner.domain.school_class.matching import ListedChild, PupilName, match_list

OTHERS = ["Ada L", "Ben M", "Cy N"]


def listed(names):
    return [ListedChild(first_name=name.partition(" ")[0], initial=name.partition(" ")[2]) for name in names]


def after(*lists):
    pupils = {}
    for number, names in enumerate(lists):
        matching = match_list(listed(names), pupils)
        pupils |= matching.renamed | {f"{number}-{place}": name for place, name in matching.added.items()}
    return pupils


@pytest.mark.parametrize(
    ("lists", "names"),
    [
        ([["Ada L", "Sam J"]], ["Ada", "Sam"]),
        ([["Sam J", "Sam P"]], ["Sam J", "Sam P"]),
        ([["Sam J", "Sam J"]], ["Sam J", "Sam J (2)"]),
        ([["Sam", "Sam"], ["Sam", "Sam", "Sam"]], ["Sam", "Sam (2)", "Sam (3)"]),
        ([["José N"], ["JOSE N"]], ["José"]),
        ([["Sam J"], ["Sam J", "Sam P"]], ["Sam J", "Sam P"]),
        ([["Sam J", "Sam P"], ["Sam A", "Sam P", "Sam J"]], ["Sam J", "Sam P", "Sam A"]),
        ([["Sam J", "Sam P"], ["Sam", "Sam"]], ["Sam J", "Sam P"]),
    ],
)
def test_an_initial_is_kept_only_where_two_match(lists, names):
    pupils = after(*lists).values()
    assert [pupil.shown for pupil in pupils] == names
    assert [pupil.initial for pupil in pupils] == [name[4:5] if name[4:5].isalpha() else "" for name in names]


@pytest.mark.parametrize(
    ("before", "now", "unsure"),
    [
        (["Sam J", *OTHERS], ["Sam J", *OTHERS], []),
        (["Sam J", *OTHERS], ["Sam A", "Sam J", *OTHERS], ["Sam A", "Sam J"]),
        (["Sam J", *OTHERS], ["Sam P"], ["Sam P"]),
        (["Sam J", "Sam P"], ["Sam J", "Sam P", "Sam K"], []),
        (["Sam J", "Sam P"], ["Sam J", "Sam K"], ["Sam K"]),
    ],
)
def test_the_preview_asks_only_where_it_is_unsure(before, now, unsure):
    matches = match_list(listed(now), after(before)).matches
    assert [name for name, match in zip(now, matches, strict=True) if match.unsure] == unsure


def test_the_teachers_answers_settle_it():
    first, second = listed(["Sam A", "Sam J"])
    matching = match_list([first, second.model_copy(update={"same_as": "0-0"})], after(["Sam J"]))
    assert [(one.name, one.pupil, one.unsure) for one in matching.matches] == [
        ("Sam A", None, False),
        ("Sam J", "0-0", False),
    ]
    (newcomer,) = match_list([first.model_copy(update={"is_new": True})], after(["Sam J"])).matches
    assert (newcomer.name, newcomer.pupil) == ("Sam A", None)


def test_two_who_still_look_alike_are_pointed_out_until_one_is_named():
    first, second = listed(["Sam J", "Sam J"])
    assert [one.alike for one in match_list([first, second], {}).matches] == [True, True]
    matches = match_list([first, second.model_copy(update={"name": "Sammy"})], {}).matches
    assert [(one.name, one.alike) for one in matches] == [("Sam J", False), ("Sammy", False)]


@pytest.mark.parametrize(
    ("read", "chosen", "kept"),
    [
        ("Alexander", "Alex", "Alexander"),
        ("Lovelace", "Ada", "Ada"),
        ("Ana García", "Ana", "Ana"),
        ("李明", "明", "明"),
    ],
)
def test_a_surname_that_the_teacher_corrects_in_the_preview_is_not_kept(read, chosen, kept):
    assert match_list([ListedChild(first_name=read, name=chosen)], {}).added == {0: PupilName(chosen, kept)}


def test_a_renamed_pupil_answers_to_both_names():
    pupils = {"a": PupilName("Alex", "Alexander")}
    assert [match_list(listed([name]), pupils).added for name in ("Alexander G", "Alex G")] == [{}, {}]


LISTS = st.lists(st.sampled_from(["Sam", "Sam J", "Sam P", "sam J", "Ada", "Ada L", "Ben M"]), max_size=6)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(LISTS, LISTS)
def test_a_list_adds_nobody_the_second_time_and_no_two_share_a_name(earlier, names):
    once = after(earlier, names)
    assert after(earlier, names, names) == once
    assert len({pupil.shown.casefold() for pupil in once.values()}) == len(once)
