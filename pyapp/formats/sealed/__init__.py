"""Sealed rolls: commit and reveal, in three links. docs/sealed-rolls.md has the recipe, which must never change.

secret     128 random bits that the GM's browser keeps until it reveals them
terms      the set-up under its link keys, with `asked`, and `withheld` where scores are hidden
seal       the HMAC of the terms under the secret
challenge  the seal, and the terms less what is withheld; the hash of these is its id
reply      a player's 128 random bits for one seat of a challenge, with what they filled in
result     the terms, the secret and the replies, from which all else follows
"""
