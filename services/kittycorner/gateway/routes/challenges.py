"""Challenges."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["challenges"])
