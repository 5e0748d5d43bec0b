"""The compiled part of the search. It knows a game only through `RuleTables`, and counts colours from 0."""
