"""Which children on a class list are pupils already, and what the new ones are called.

Only first names and initials are kept, so children are matched by first name, then by initial, and then by count.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import regex
from pydantic import Field

from kittycorner.domain.shared.names import as_read, as_spoken, unused_name
from kittycorner.eventsourcing.core.message import Message

_WITH_INITIAL = regex.compile(r"(.+) (\X)\.?")

Key = TypeVar("Key")


class ListedChild(Message):
    """All that is taken from a class list about one child, and the teacher's answers about them."""

    first_name: str
    initial: str = ""
    same_as: str | None = None
    """The pupil whom the teacher says that they are."""
    is_new: bool = False
    """The teacher says that they are none of the pupils."""
    name: str | None = None
    """What the teacher wants a new pupil to be called."""


@dataclass(frozen=True)
class PupilName:
    shown: str
    first_name: str
    """As it was listed, so that a pupil who has been renamed is still recognised."""
    initial: str = ""

    def answers_to(self, first_name: str) -> bool:
        with_initial = _WITH_INITIAL.fullmatch(self.shown)
        names = (self.first_name, self.shown, with_initial[1] if with_initial else self.shown)
        return as_spoken(first_name) in map(as_spoken, names)

    @property
    def known_initial(self) -> str:
        with_initial = _WITH_INITIAL.fullmatch(self.shown)
        return as_spoken(self.initial or (with_initial[2] if with_initial and with_initial[2].isalpha() else ""))

    def with_initial(self, initial: str) -> Self:
        """A name that the teacher has chosen stays as it is."""
        shown = f"{self.shown} {initial}" if self.shown == self.first_name else self.shown
        return replace(self, shown=shown, initial=initial)


class Match(Message):
    name: str = Field(description="What they are called once the list is saved.")
    pupil: str | None = Field(description="The pupil whom they are taken to be. Null for a new one.")
    namesakes: tuple[str, ...] = Field(description="The pupils who have that first name.")
    unsure: bool = Field(description="They may be another of the namesakes, or none of them.")
    alike: bool = Field(description="Only a number tells their name from another.")


@dataclass(frozen=True)
class Matching:
    matches: list[Match]
    """In the list's order."""
    added: dict[int, PupilName]
    """By their places in the list."""
    renamed: dict[str, PupilName]
    """The pupils who need an initial now."""


def match_list(children: Sequence[ListedChild], pupils: dict[str, PupilName]) -> Matching:
    namesakes = [tuple(one for one, name in pupils.items() if name.answers_to(child.first_name)) for child in children]
    found, certain = _pair_up(children, namesakes, pupils)
    is_whole_class = 2 * len(found) > len(pupils)
    new = [place for place in range(len(children)) if place not in found]
    joined_by_a_namesake = {pupil for place in new for pupil in namesakes[place]}
    with_initials = {
        pupil: pupils[pupil].with_initial(children[place].initial)
        for place, pupil in found.items()
        if pupil in joined_by_a_namesake and children[place].initial and not pupils[pupil].known_initial
    }
    renamed = _told_apart(with_initials, (name for pupil, name in pupils.items() if pupil not in with_initials))
    names = pupils | renamed
    first_names = [as_spoken(children[place].first_name) for place in new]
    wanted = {
        place: _name_for(children[place], bool(namesakes[place]) or first_names.count(first_name) > 1)
        for place, first_name in zip(new, first_names, strict=True)
    }
    asked_for = [as_read(name.shown) for name in (*names.values(), *wanted.values())]
    added = _told_apart(wanted, names.values())

    def is_unsure(place: int) -> bool:
        child = children[place]
        in_doubt = set(namesakes[place]) - {found[other] for other in certain}
        if place in certain or child.is_new or not in_doubt:
            return False
        rivals = [other for other in range(len(children)) if other not in certain and in_doubt & set(namesakes[other])]
        initials = {as_spoken(children[other].initial) for other in rivals}
        # A list of newcomers alone may well hold a second Sam.
        return len(rivals) != len(in_doubt) or len(initials) > 1 or place not in found or not is_whole_class

    matches = [
        Match(
            name=names[found[place]].shown if place in found else added[place].shown,
            pupil=found.get(place),
            namesakes=namesakes[place],
            unsure=is_unsure(place),
            alike=place in wanted and asked_for.count(as_read(wanted[place].shown)) > 1,
        )
        for place in range(len(children))
    ]
    return Matching(matches, added, renamed)


def _pair_up(
    children: Sequence[ListedChild], namesakes: Sequence[tuple[str, ...]], pupils: dict[str, PupilName]
) -> tuple[dict[int, str], set[int]]:
    """The pupil for each place in the list that has one, and the places where that is more than a guess."""
    found: dict[int, str] = {}

    def take(place: int, candidates: Iterable[str]) -> None:
        free = (pupil for pupil in candidates if pupil in pupils and pupil not in found.values())
        if place not in found and not children[place].is_new and (pupil := next(free, None)):
            found[place] = pupil

    initials = [as_spoken(child.initial) for child in children]
    for place, child in enumerate(children):
        take(place, [child.same_as] if child.same_as else [])
    for place, initial in enumerate(initials):
        take(place, (pupil for pupil in namesakes[place] if initial and pupils[pupil].known_initial == initial))
    certain = set(found)
    for place, initial in enumerate(initials):
        take(place, (pupil for pupil in namesakes[place] if not (initial and pupils[pupil].known_initial)))
    return found, certain


def _name_for(child: ListedChild, has_a_namesake: bool) -> PupilName:
    shown = child.name or child.first_name
    name = PupilName(shown, child.first_name if _is_a_form_of(child.first_name, shown) else shown)
    return name.with_initial(child.initial) if has_a_namesake and child.initial else name


def _is_a_form_of(listed: str, chosen: str) -> bool:
    """As Alex is of Alexander. Any other name corrects a misreading, so what was read may be a surname, and must go."""
    return as_spoken(listed)[:2] == as_spoken(chosen)[:2] and len(listed.split()) <= len(chosen.split())


def _told_apart(wanted: dict[Key, PupilName], others: Iterable[PupilName]) -> dict[Key, PupilName]:
    taken, named = [name.shown for name in others], {}
    for key, name in wanted.items():
        named[key] = replace(name, shown=unused_name(name.shown, taken))
        taken.append(named[key].shown)
    return named
