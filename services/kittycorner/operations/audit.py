"""A command's entries in the audit trail, and reading the trail."""

import getpass
import os
from collections.abc import Sequence
from datetime import datetime

from kittycorner.domain.audit.commands import RecordAction
from kittycorner.domain.audit.events import Action
from kittycorner.domain.shared.actor import Actor
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.console.audit.trail import AuditEntry, read_trail
from kittycorner.lobby.audit import record_action
from kittycorner.operations.installation import Installation
from kittycorner.runtime.failure import Failure, printable
from kittycorner.runtime.logs import log


def this_operator() -> Actor:
    """The account that runs the command, as the environment tells it."""
    try:
        account = os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):  # A container can run under a number that has no name.
        account = f"uid {os.getuid()}"
    return Actor.operating_as(printable(account))


async def record(
    installation: Installation, action: Action, about: Sequence[str] = (), school: str | None = None
) -> None:
    """If the entry can't be stored, the command says so and goes on: a full disk is just when a backup is wanted."""
    entry = RecordAction(
        actor=this_operator(), channel="command line", action=action, about=tuple(about), school=school
    )
    try:
        await record_action(installation.runtime, entry)
    except (Outage, ValueError) as error:
        log.error("this command is missing from the audit trail", cause=str(error).partition("\n")[0])


async def audit_trail(
    installation: Installation, about: str | None, since: datetime | None, before: datetime | None, limit: int
) -> list[AuditEntry]:
    try:
        return await read_trail(installation.runtime, about, since, before, limit)
    except ValueError:
        raise Failure("The audit trail has an entry that can't be read. Run `kittycorner verify`.") from None
