"""Sealed rolls on the table. Each is a visit, so the player's own table waits behind it."""
