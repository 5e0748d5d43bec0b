"""Challenges, and tries at them."""
