"""The game editor."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["study"])
