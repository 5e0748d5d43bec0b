"""What operators may read and do. The router itself checks who is asking, so no route can forget to."""

from fastapi import APIRouter, Depends

from kittycorner.gateway.console.audit import routes as audit
from kittycorner.gateway.console.children import routes as children
from kittycorner.gateway.console.health import Health, check_health
from kittycorner.gateway.console.operator_call import ThisOperator, operator_call
from kittycorner.gateway.console.rooms import routes as rooms
from kittycorner.gateway.console.usage import routes as usage

router = APIRouter(prefix="/api/console", tags=["console"], dependencies=[Depends(operator_call)])
for feature in (rooms, children, usage, audit):
    router.include_router(feature.router)


@router.get("/health")
async def read_console_health(call: ThisOperator) -> Health:
    return await check_health(call.gateway)
