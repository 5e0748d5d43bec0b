"""The bodies of the routes for classes."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from kittycorner.domain.school_class.matching import ListedChild
from kittycorner.domain.school_class.state import MOST_PUPILS
from kittycorner.domain.school_class.view import PupilCard
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.bodies import Body, Count, Id, TypedName

Token = Annotated[str, Field(max_length=200)]


class ClassBody(Body):
    name: TypedName = Field(description="1 to 60 characters.", examples=["7B maths"])


class ListedChildBody(Body):
    first_name: TypedName
    initial: str = Field(default="", pattern=r"^(\p{L}\p{M}{0,3})?$", description="Of the surname.")
    same_as: Id | None = Field(default=None, description="The pupil whom they are.")
    is_new: bool = Field(default=False, description="They are none of the pupils, whatever their name.")
    name: TypedName | None = Field(default=None, description="What to call them, if they are new.")


class ListBody(Body):
    children: list[ListedChildBody] = Field(max_length=MOST_PUPILS)
    list_version: Count | None = Field(default=None, description="The preview's.")

    def listed(self) -> tuple[ListedChild, ...]:
        return tuple(ListedChild(**dict(child)) for child in self.children)


class PupilBody(Body):
    name: TypedName | None = None
    allowance: Allowance | None = Field(default=None, description="Extra is half as long again.")


class MoveToClassBody(Body):
    token: Token = Field(description="The caller's token for the other class.")


class CardBody(Body):
    card: str = Field(max_length=200, description="Case, spaces and dashes are ignored.")


class InviteBody(Body):
    hands_over: bool = Field(default=False, description="Whoever uses the link takes the caller's place.")


class JoinClassBody(Body):
    invitation: Token


class OpenedClass(Message):
    code: str
    token: str


class OwnClass(OpenedClass):
    opened_at: datetime


class OwnClasses(Message):
    classes: list[OwnClass]


class ClassKey(Message):
    key: str = Field(
        description="With the class's code, it gets this teacher's place back. Each teacher has their own."
    )


class TeacherInvitation(Message):
    invitation: str = Field(description="It works once, within 14 days.")
    url: str


class PupilKeys(Message):
    class_code: str
    pupil_id: str
    token: str


class PrintedCard(PupilCard):
    qr: list[str] = Field(description='The QR code without its border, a row of "0" and "1" at a time.')


class PrintedCards(Message):
    address: str = Field(description="Where children type their cards.")
    this_computer_only: bool = Field(description="The server listens on loopback, so other devices can't reach it.")
    pupils: list[PrintedCard]
