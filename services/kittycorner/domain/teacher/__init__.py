"""A teacher who signs in: what the tokens of their rooms depend on. It holds only hashes and random ids."""
