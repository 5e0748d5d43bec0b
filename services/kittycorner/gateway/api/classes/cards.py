"""Pupils' cards: printing and replacing them, and signing in with one."""

import asyncio

from fastapi import APIRouter

from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.cards import is_card_code
from kittycorner.domain.school_class.view import OwnView, PupilCard
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api.call import ThisCall, read_letters
from kittycorner.gateway.api.classes.bodies import CardBody, PrintedCard, PrintedCards, PupilKeys
from kittycorner.gateway.api.classes.callers import ItsTeacher, card_shown, command_from
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.rooms.qr_codes import qr_rows

router = APIRouter(prefix="/api", tags=["classes"])


@router.post("/cards")
async def show_card(call: ThisCall, body: CardBody) -> PupilKeys:
    """The token lasts until the card is replaced. A right card always works, however many wrong ones came before."""
    async with call.gateway.lanes.slowing_refusals(call.address, "cards"):
        if not is_card_code(secret := read_letters(body.card)):
            raise Refused("wrong_card")
        holder = await call.gateway.runtime.ask(commands.ShowCard(secret=secret))
    token = call.gateway.signer.pupil_token(holder.pupil, holder.card)
    return PupilKeys(class_code=holder.school_class, pupil_id=holder.pupil, token=token)


@router.get("/pupil", openapi_extra=WITH_TOKEN)
async def read_own(call: ThisCall) -> OwnView:
    """With a pupil's token: who they are, and the lesson that is on."""
    pupil, card = card_shown(call)
    own = await call.gateway.runtime.ask(commands.ReadOwn(pupil=pupil, card=card))
    if own.under_way:
        await call.gateway.limiter.vouch_for(call.address, own.under_way.code)
    return own


@router.get("/classes/{code}/cards", openapi_extra=WITH_TOKEN)
async def read_cards(call: ThisCall, teacher: ItsTeacher) -> PrintedCards:
    """Never for a projector. Each QR code holds its card after a `#`, which a browser sends to no server."""
    gateway = call.gateway
    cards = await gateway.runtime.ask(commands.ReadCards(actor=teacher.actor, code=teacher.code))
    address, local = address_for_children(gateway.runtime.settings.public_url, gateway.listening, call.request.url)

    def printed(pupil: PupilCard) -> PrintedCard:
        return PrintedCard(**dict(pupil), qr=qr_rows(f"{address[:200]}/card#{pupil.card}"))

    pupils = await asyncio.to_thread(lambda: list(map(printed, cards.pupils)))
    return PrintedCards(address=address, this_computer_only=local, pupils=pupils)


@router.post("/classes/{code}/pupils/{id}/card", status_code=201, openapi_extra=WITH_TOKEN)
async def replace_card(call: ThisCall, teacher: ItsTeacher, id: str) -> PupilCard:
    """The old card stops working, and so does every device that it signed in."""
    command = command_from(call, teacher, f"card {id}")
    replaced = commands.ReplaceCard(actor=teacher.actor, code=teacher.code, command=command, pupil=id)
    return (await call.gateway.runtime.ask(replaced)).pupils[0]
