"""Quick play and Giant."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["solo"])
