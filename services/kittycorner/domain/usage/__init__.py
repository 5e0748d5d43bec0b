"""How much each school plays. Each week is a log, which holds nothing personal and is kept for ever."""
