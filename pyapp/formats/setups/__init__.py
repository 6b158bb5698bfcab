"""A set-up as keys and values: in the form, in a link and in storage."""
