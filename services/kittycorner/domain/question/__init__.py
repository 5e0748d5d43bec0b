"""One position for the whole class, and an answer from each child.

The room's log says only which question is up, so that sixty answers at once neither queue on it nor refresh it.
"""
