"""Keeps teachers' logs up to date with signing in and out, and asks them whether a room's token still counts."""

from collections.abc import Iterable

from fastapi import Request, Response

from kittycorner.domain.room.commands import ListRooms
from kittycorner.domain.school_class.commands import ListClasses
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.teacher.commands import Identify, SignOut
from kittycorner.domain.teacher.log import TEACHER_LOG, teacher_id
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.auth.staff.claims import Claims
from kittycorner.gateway.auth.staff.policy import Account, StaffMember
from kittycorner.gateway.auth.staff.sign_in import SignIn
from kittycorner.runtime.logs import log
from kittycorner.runtime.runtime import Runtime


class Teachers:
    def __init__(self, runtime: Runtime, sign_in: SignIn | None) -> None:
        self._runtime = runtime
        self._sign_in = sign_in
        self._logs = runtime.repository(TEACHER_LOG)

    async def why_shut_out(self, owner: str | None, holder: str) -> str | None:
        """A room from 0.1.0 names no address, so its tokens work until its owner's next sign-in starts their log."""
        teacher = (await self._logs.read(teacher_id(owner))).state if owner else None
        staff = self._sign_in.policy.staff_list() if teacher and self._sign_in else None
        return teacher.why_shut_out(holder, staff, self._runtime.now()) if teacher else None

    async def signed_in(self, request: Request) -> StaffMember | None:
        """Call it before handing out a token. None on a site without sign-in. Refuses anyone but a teacher."""
        if self._sign_in is None:
            return None
        member = self._sign_in.teacher(request)
        await self._identify(self._sign_in, member.account)
        if await self.has_ended(self._sign_in, member.account):
            raise Refused("sign_in_needed")
        return member

    async def has_ended(self, sign_in: SignIn, account: Account) -> bool:
        """A cookie can outlive its sign-in: it was copied, or a later one found that they are no longer a teacher."""
        teacher = (await self._logs.read(teacher_id(account.owner))).state
        if teacher is None or not teacher.knows_of(sign_in.policy.identity_of(account)):
            return teacher is not None and account.browser in teacher.signed_out
        return await self.why_shut_out(account.owner, account.browser) is not None

    def browser_of(self, request: Request, owner: str | None) -> str | None:
        """Its id, if that teacher has signed in there and not out."""
        browser = self._sign_in.browser(request) if self._sign_in else None
        return browser.id if browser and browser.owner == owner else None

    async def sign_out(self, request: Request, response: Response, other_holders: Iterable[str] = ()) -> None:
        if self._sign_in is None:
            return
        if browser := self._sign_in.browser(request):
            await self._end(browser.owner, browser.id, *other_holders)
        self._sign_in.accounts.clear(request, response)
        self._sign_in.browsers.clear(request, response)

    async def account_of(self, sign_in: SignIn, request: Request, claims: Claims) -> Account:
        """For a new sign-in. It signs out anyone else who used the browser, and may show that a teacher has left."""
        account = sign_in.account_of(claims)
        earlier, member = sign_in.browser(request), sign_in.policy.member_for(account)
        try:
            if earlier and earlier.owner != account.owner:
                await self._end(earlier.owner, earlier.id)
            elif earlier and await self.why_shut_out(earlier.owner, earlier.id) != "signed_out":
                account = account.model_copy(update={"browser": earlier.id})
            if not (member and member.teacher):
                # Nothing is kept about someone who has no rooms or classes, who may be a child.
                owned = await self._runtime.ask(ListRooms(owner=account.owner, limit=1), timeout=0)
                if owned.rooms or (await self._runtime.ask(ListClasses(owner=account.owner), timeout=0)).codes:
                    await self._identify(sign_in, account)
        except Outage as outage:
            # An outage is when operators most need to sign in.
            log.warning("a sign-in ended no earlier access", cause=str(outage))
        return account

    async def _identify(self, sign_in: SignIn, account: Account) -> None:
        log_id, identity = teacher_id(account.owner), sign_in.policy.identity_of(account)
        teacher = (await self._logs.read(log_id)).state
        if teacher is None or not teacher.knows_of(identity):
            await self._runtime.ask(Identify(actor=SYSTEM, teacher=log_id, identity=identity))

    async def _end(self, owner: str, *holders: str) -> None:
        await self._runtime.ask(SignOut(actor=SYSTEM, teacher=teacher_id(owner), holders=frozenset(holders)))
