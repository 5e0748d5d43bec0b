"""The scoreboard owns the profiles' logs: ratings, the World Tour and solved challenges."""
