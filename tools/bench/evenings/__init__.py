"""Evenings of play, scene by scene. Each has its CHARACTERS, `before` for what is not counted, and `scenes`."""
