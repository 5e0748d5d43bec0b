"""The computer opponent for Blokus 3D. It needs only the standard library."""
