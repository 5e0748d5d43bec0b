"""Whose profile a request is about, by its token or its recovery code."""

import asyncio
import hashlib
import unicodedata

from kittycorner.domain.profile.commands import OpenProfile, ReadProfile
from kittycorner.domain.school_class.commands import CheckCard
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, read_letters
from kittycorner.gateway.auth.tokens import RECOVERY_DIGITS, Device

HASHING_ROUNDS = 4_000
_LOOKALIKES = str.maketrans("OIL", "011")


async def owner_of(call: Call) -> Actor:
    """By a profile's token or a pupil's. Only the scoreboard knows whether a profile still exists."""
    signer, ask = call.gateway.signer, call.gateway.runtime.ask
    if (shown := signer.card_of(call.token)) is None:
        return Actor(role="owner", id=signer.profile_of(call.token))
    holder = await ask(CheckCard(pupil=shown[0], card=shown[1]))
    owner = Actor(role="owner", id=profile_of(holder.pupil))
    await ask(OpenProfile(actor=owner, of_pupil=True))
    return owner


async def owner_if_any(call: Call) -> str | None:
    return None if call.token is None else (await owner_of(call)).id


async def owner_by_code(call: Call, recovery_code: str) -> str:
    profile = await profile_behind(recovery_code)
    try:
        async with call.gateway.limiter.trying_code(call.address, profile):
            await _check_exists(call, profile)
    except Refused as refused:
        raise Refused("wrong_recovery_code" if refused.refusal.code == "wrong_code" else refused.refusal) from None
    return profile


def as_device(profile: str) -> Device:
    """A profile's devices share one rate limit, and one set of idempotency keys."""
    return Device(profile, profile)


def read_recovery_code(typed: str) -> str:
    """Ignores spaces and dashes, takes any script's digits, and reads O as 0, and I or L as 1."""
    digits = read_letters(typed).translate(_LOOKALIKES)
    if len(digits) != RECOVERY_DIGITS or not digits.isdecimal():
        raise Refused("wrong_recovery_code")
    return "".join(str(unicodedata.decimal(digit)) for digit in digits)


async def profile_behind(recovery_code: str) -> str:
    """A slow hash, so that no log gives the code away. It isn't keyed, so a code outlasts the secret key."""
    digest = await asyncio.to_thread(
        hashlib.pbkdf2_hmac, "sha256", recovery_code.encode(), b"kittycorner profile", HASHING_ROUNDS
    )
    return digest.hex()[:32].upper()


async def _check_exists(call: Call, profile: str) -> None:
    """With the refusal that the limiter counts as a guess."""
    try:
        await call.gateway.runtime.ask(ReadProfile(profile=profile))
    except Refused:
        raise Refused("wrong_code") from None
