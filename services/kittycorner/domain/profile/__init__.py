"""A solo profile: its log, what the scoreboard answers about it, and the World Tour."""
