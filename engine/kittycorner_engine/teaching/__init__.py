"""For teaching: the maths of the pieces, boards for puzzles, and a guided first game."""
