"""A finished game's review: for each person, what they could have done better, and a move to be proud of."""
