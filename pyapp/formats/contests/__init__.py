"""Contests that have been rolled: stored, amended, shared as a link, and exported."""
