"""How pupils are getting on. It has no log: its views put a class's log together with its pupils' profiles."""
