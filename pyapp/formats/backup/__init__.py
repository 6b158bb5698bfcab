"""The backup file, read in steps."""
