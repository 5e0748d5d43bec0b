"""A pupil's card: finding whose it is, and letting them into rooms."""

from kittycorner.domain.room.commands import Admitted
from kittycorner.domain.room.decide import pupils as in_rooms
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.school_class.commands import CheckCard, EnterByCard, ReadOwn, ShowCard
from kittycorner.domain.school_class.decide import note_visit
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.school_class.view import OwnView
from kittycorner.domain.shared.pupil import CardHolder
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.lessons import Lessons


class Cards:
    def __init__(self, classes: Classes, lessons: Lessons) -> None:
        self._lessons = lessons
        self._classes = classes
        self._rooms = classes.runtime.repository(ROOM_LOG)

    async def show(self, request: ShowCard) -> CardHolder:
        for row in await self._classes.store.cards_with(request.secret):
            group = await self._classes.read(row.school_class)
            if group and group.has_card(row.pupil, row.card):
                return await self.check(CheckCard(pupil=row.pupil, card=row.card))
        raise Refused("wrong_card")

    async def check(self, request: CheckCard) -> CardHolder:
        return (await self._holder(request.pupil, request.card))[0]

    async def read_own(self, request: ReadOwn) -> OwnView:
        _, group = await self._holder(request.pupil, request.card)
        rows = await self._classes.store.of_class(group.code)
        return OwnView(
            id=request.pupil,
            name=rows.name_of(request.pupil),
            cat=group.pupils[request.pupil].cat,
            class_code=group.code,
            class_name=rows.name,
            under_way=await self._lessons.under_way(group, await self._lessons.latest(group)),
        )

    async def enter(self, request: EnterByCard) -> Admitted:
        holder, _ = await self._holder(request.pupil, request.card)
        room = (await self._rooms.execute(request.code, lambda room, now: in_rooms.enter(room, holder, now))).state
        if room is None:
            raise Refused("wrong_code")
        device = in_rooms.device_for(room, holder.card)
        number = room.knocks[device].number if device in room.knocks else None
        return Admitted(code=room.code, device=device, number=number, player=room.player_of(holder.pupil))

    async def _holder(self, pupil: str, card: str | None) -> tuple[CardHolder, SchoolClass]:
        """Their row says which class to ask, and its log has the last word."""
        for row in await self._classes.store.of_pupils([pupil]):
            group = await self._classes.read(row.school_class)
            if group and pupil in group.pupils and card in (None, latest := group.pupils[pupil].card):
                if card and note_visit(group, self._classes.runtime.now()):
                    await self._classes.logs.execute(group.code, note_visit)
                return CardHolder(pupil=pupil, card=latest, school_class=group.code, allowance=row.allowance), group
        raise Refused("card_ended")
