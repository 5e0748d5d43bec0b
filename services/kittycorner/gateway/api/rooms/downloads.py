"""What a room hands out: its invitation, its results and its games."""

from fastapi import APIRouter, Response

from kittycorner.domain.room.commands import ReadRoster
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.shared.podium import ReadResults
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api.bodies import Invitation
from kittycorner.gateway.api.call import ThisCall, teacher
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.rooms.qr_codes import qr_rows
from kittycorner.gateway.api.rooms.results_csv import results_csv
from kittycorner.gateway.api.rooms.standings_csv import championship_csv, ladder_csv
from kittycorner.gateway.api.tables.game_file import game_file

router = APIRouter(prefix="/api")


class CsvFile(Response):
    media_type = "text/csv"


class GameFile(Response):
    media_type = "application/x-blokus-sgf"


@router.get("/rooms/{code}/invitation", tags=["rooms"], openapi_extra=WITH_TOKEN)
async def read_invitation(call: ThisCall, code: str) -> Invitation:
    """For the teacher: how children get to this room."""
    member = teacher(await call.member_of_room(code))
    gateway = call.gateway
    await gateway.limiter.vouch_for(call.address, member.room)
    address, local = address_for_children(gateway.runtime.settings.public_url, gateway.listening, call.request.url)
    url = f"{address[:200]}/join/{member.room}"
    return Invitation(address=address, url=url, qr=qr_rows(url), this_computer_only=local)


@router.get("/rooms/{code}/results.csv", response_class=CsvFile, tags=["rooms"], openapi_extra=WITH_TOKEN)
async def download_results(call: ThisCall, code: str) -> Response:
    """For the teacher: a header, then a row for each player and finished round. In a championship or a club, a row for
    each player, best first.
    """
    member = teacher(await call.member_of_room(code))
    names = (await call.gateway.runtime.ask(ReadRoster(code=member.room))).names
    if call.room.format is Format.LESSON:
        file = results_csv(await call.gateway.runtime.ask(ReadResults(code=member.room)), names)
    else:
        file = ladder_csv(call.room, call.room.club, names) if call.room.club else championship_csv(call.room, names)
    return CsvFile(file, headers=saved_as(f"{member.room}-results.csv"))


@router.get("/tables/{id}/game.blksgf", response_class=GameFile, tags=["tables"], openapi_extra=WITH_TOKEN)
async def download_game(call: ThisCall, id: str) -> Response:
    """The game so far, in the format that Pentobi reads."""
    member = await call.member_at_table(id)
    table = await call.gateway.table(id)
    views = await call.gateway.room_queries.facts(call.room, call.room_version)
    names = views.roster.names if member.player is None else views.names_seen_by(member.player)
    return GameFile(game_file(table, names), headers=saved_as(f"{id}.blksgf"))


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="kittycorner-{name}"'}
