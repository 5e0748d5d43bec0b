"""The pure part: commits, kinds of log, deciders and upcasting."""
