"""The usual abilities in each language, without accents. `make catalogues` writes this from the catalogues."""

IN_ENGLISH: dict[str, str] = {
}  # fmt: skip
