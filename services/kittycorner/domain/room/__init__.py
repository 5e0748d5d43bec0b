"""A room: who has joined, how the teacher has set it up, and who sits where in each round."""
