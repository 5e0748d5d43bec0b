"""A solo profile: ratings and the World Tour."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["profile"])
