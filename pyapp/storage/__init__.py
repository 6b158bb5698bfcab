"""What Tussle keeps in the browser.

LocalStorage  the browser's strings, which all tabs share
KeyValues     Tussle's own keys in it, and those that are `held`: in memory only, for want of room
Storage       all that is kept, as history, characters, settings and the rest, on top of KeyValues
thing         one contest with its amendments, or one character, house rule, saved contest or sealed roll
Named         the things of one kind that are found by name
Deletion      all that was deleted in one go, packed into `parts`. When storage is full, the oldest give way
Conflict      a thing that differs here and in a backup, until the player chooses
"""
