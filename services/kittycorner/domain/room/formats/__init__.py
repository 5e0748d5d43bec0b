"""A room's formats: who plays whom, and how it is scored. Their rules are in `decide/`."""
