"""The events of a teacher's log."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message


class Identified(Message):
    """What the provider said of them at a sign-in, even one that was turned away."""

    type: Literal["identified"] = "identified"
    signed_in_at: datetime
    email: str | None
    """A keyed hash of their verified address, to look for in the staff list."""
    claim_rule: str | None
    """A keyed hash of the rule that made them a teacher, if one did."""


class SignedOut(Message):
    type: Literal["signed_out"] = "signed_out"
    holders: tuple[str, ...]
    """The browsers and devices whose tokens for this teacher's rooms no longer work."""


TeacherEvent = Annotated[Identified | SignedOut, Field(discriminator="type")]
