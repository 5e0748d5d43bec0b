"""The guided game, the maths of the pieces, and activities."""
