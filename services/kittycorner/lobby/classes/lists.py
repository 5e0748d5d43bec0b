"""Adding the children on a class list. Their rows are written first, and one commit then makes them all pupils."""

from collections.abc import Collection, Sequence

from kittycorner.domain.school_class.cards import as_printed
from kittycorner.domain.school_class.commands import AddPupils, PreviewList
from kittycorner.domain.school_class.decide import pupils
from kittycorner.domain.school_class.matching import ListedChild, Matching, match_list
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.school_class.view import ListPreview, PupilCard, PupilCards
from kittycorner.domain.shared.names import clean_name
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.lobby.classes.classes import Classes


async def preview(classes: Classes, request: PreviewList) -> ListPreview:
    group = await classes.open_to(request)
    matching = await _match(classes, group, request.children)
    return ListPreview(matches=matching.matches, list_version=group.list_version)


async def add_pupils(classes: Classes, command: AddPupils) -> PupilCards:
    """A list that nobody has previewed is matched again if the class changes meanwhile."""
    ids = [pupils.pupil_id(command.command, place) for place in range(len(command.children))]
    try:
        while not await _add(classes, command, ids):
            pass
    except Refused:
        await _drop_unused(classes, command, ids)
        raise
    return await cards_of(classes, await _drop_unused(classes, command, ids), ids)


async def cards_of(classes: Classes, group: SchoolClass, wanted: Collection[str]) -> PupilCards:
    rows, codes = await classes.store.of_class(group.code), await classes.store.card_codes(group.code)
    return PupilCards(
        pupils=[
            PupilCard(
                id=pupil.id, name=rows.name_of(pupil.id), cat=pupil.cat, card=as_printed(codes.get(pupil.card, ""))
            )
            for pupil in group.pupils.values()
            if pupil.id in wanted
        ]
    )


async def _add(classes: Classes, command: AddPupils, ids: Sequence[str]) -> bool:
    group = await classes.open_to(command)
    version = group.list_version if command.list_version is None else command.list_version
    new: list[str] = []
    # A repeat mustn't write its rows again, since one of those pupils may have been renamed or erased since.
    if not classes.logs.cached(group.code).has_done(command.command):
        matching = await _match(classes, group, command.children)
        added = {ids[place]: name for place, name in matching.added.items()}
        new = list(added)
        if isinstance(refusal := pupils.add(group, command, new, version), Refusal):
            raise Refused(refusal)
        cards = {pupil: pupils.first_card(pupil) for pupil in new}
        await classes.store.write_names(group.code, matching.renamed | added, cards)
    try:
        await classes.logs.execute(
            group.code, lambda latest, _: pupils.add(latest, command, new, version), command.command
        )
    except Refused as refused:
        if refused.refusal.code == "class_changed" and command.list_version is None:
            return False
        raise
    return True


async def _drop_unused(classes: Classes, command: AddPupils, ids: Sequence[str]) -> SchoolClass:
    """The rows of an attempt that lost a race. It may have given an initial to a pupil who was being erased."""
    group, rows = await classes.open_to(command), await classes.store.of_class(command.code)
    written = rows.pupils.keys() & {*ids, *group.erased}
    await classes.store.drop(group.code, written - group.pupils.keys() - group.departures.keys())
    return group


async def _match(classes: Classes, group: SchoolClass, children: Sequence[ListedChild]) -> Matching:
    rows = await classes.store.of_class(group.code)
    cleaned = [
        child.model_copy(
            update={"first_name": clean_name(child.first_name), "name": child.name and clean_name(child.name)}
        )
        for child in children
    ]
    return match_list(cleaned, rows.names(group.pupils))
