"""The lobby owns classes too: their logs, their pupils' names and cards, and their part in lessons."""
