"""The values and messages that aggregates and services share."""
