"""Whole files: what `pgn` and `sgf` re-export, and the plumbing of their arguments."""
