"""Hints and analysis."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["advice"])
