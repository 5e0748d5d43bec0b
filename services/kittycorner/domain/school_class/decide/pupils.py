"""Pupils coming and going, and their cards."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from kittycorner.domain.school_class import commands, events
from kittycorner.domain.school_class.decide.permissions import NO_SUCH_CLASS, forbids
from kittycorner.domain.school_class.events import ClassDecision, Pupil
from kittycorner.domain.school_class.state import MOST_PUPILS, SchoolClass
from kittycorner.domain.shared.actor import new_device
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_PUPILS_EVER = 2_000
"""Erased pupils free their places, so this is what keeps a class's state small."""
MOST_CATS_CHOSEN = 200
"""By one pupil, so that no child can fill the class's log."""
UNKNOWN = Refusal(code="unknown_pupil")


def pupil_id(command: CommandId, place: int) -> str:
    """For the child at that place in a list: random to anyone else, but the same when the command is repeated."""
    return hashlib.sha256(f"{command.key} {place}".encode()).hexdigest()[:32]


def first_card(pupil: str) -> str:
    return hashlib.sha256(pupil.encode()).hexdigest()[:16]


def add(group: SchoolClass | None, command: commands.AddPupils, new: Sequence[str], list_version: int) -> ClassDecision:
    """`new` has the ids for the children who matched no pupil of the class as it was at `list_version`."""
    if group is None:
        return NO_SUCH_CLASS
    if refusal := forbids(group, command):
        return refusal
    if list_version != group.list_version:
        return Refusal(code="class_changed")
    if not new:
        return []
    cats = _free_cats(group)
    added = tuple(Pupil(id=pupil, card=first_card(pupil), cat=next(cats)) for pupil in new)
    return no_room_for(group, len(new)) or [events.PupilsAdded(pupils=added)]


def no_room_for(group: SchoolClass, newcomers: int) -> Refusal | None:
    if (total := len(group.pupils) + newcomers) > MOST_PUPILS:
        return Refusal(code="class_full", because=f"A class holds {MOST_PUPILS} pupils, and that would make {total}.")
    return Refusal(code="class_limit") if len(group.erased) >= MOST_PUPILS_EVER else None


def change_details(group: SchoolClass, pupils: Collection[str]) -> ClassDecision:
    return [events.DetailsChanged()] if group.pupils.keys() >= set(pupils) else UNKNOWN


def replace_card(group: SchoolClass, command: commands.ReplaceCard) -> ClassDecision:
    if command.pupil not in group.pupils:
        return UNKNOWN
    return [events.CardReplaced(pupil=command.pupil, card=new_device(command.command))]


def choose_cat(group: SchoolClass, pupil: str, cat: int) -> ClassDecision:
    if pupil not in group.pupils:
        return UNKNOWN
    if cat == group.pupils[pupil].cat:
        return []
    if group.cats_chosen.get(pupil, 0) >= MOST_CATS_CHOSEN:
        return Refusal(code="too_many_cats")
    return [events.CatChosen(pupil=pupil, cat=cat)]


def remove(group: SchoolClass, pupil: str) -> ClassDecision:
    if pupil in group.pupils:
        return [events.PupilsRemoved(pupils=(pupil,))]
    return [] if pupil in group.erased else UNKNOWN


def send(group: SchoolClass, pupil: str, to: str) -> ClassDecision:
    if pupil not in group.pupils:
        return UNKNOWN
    return [] if to == group.code else [events.PupilSent(pupil=pupil, to=to)]


def arrive(group: SchoolClass | None, pupil: Pupil, came_from: str) -> ClassDecision:
    """They keep their id, their card and their cat, so the card in their hand is still right."""
    if group is None or group.ended or pupil.id in group.departures:
        return NO_SUCH_CLASS
    moved = pupil.model_copy(update={"earlier_classes": (*pupil.earlier_classes, came_from)})
    return no_room_for(group, 1) or [events.PupilsAdded(pupils=(moved,))]


def turn_back(group: SchoolClass | None, pupil: Pupil, refused_by: str) -> ClassDecision:
    """The class that they were sent to filled up or ended meanwhile, so they stay, or go when this class does."""
    if group is None or pupil.id not in group.departures:
        return []
    back = pupil.model_copy(update={"earlier_classes": (*pupil.earlier_classes, refused_by)})
    stays = [*finish(group, [pupil.id]), events.PupilsAdded(pupils=(back,))]
    return [*stays, events.PupilsRemoved(pupils=(pupil.id,))] if group.ended else stays


def finish(group: SchoolClass | None, pupils: Collection[str]) -> list[events.ClassEvent]:
    gone = tuple(pupil for pupil in pupils if group and pupil in group.departures)
    return [events.DeparturesFinished(pupils=gone)] if gone else []


def _free_cats(group: SchoolClass) -> Iterator[int]:
    taken = {pupil.cat for pupil in group.pupils.values()}
    return (cat for cat in count() if cat not in taken)
