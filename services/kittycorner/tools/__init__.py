"""The developers' tools: load, matches, training and the challenge generator."""
