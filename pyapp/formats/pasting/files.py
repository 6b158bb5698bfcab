"""A file's bytes as text."""

from pyapp.core.work import Work
from pyapp.locales import _
from pyapp.text.refusal import Refusal

# What Notepad and Excel write, wherever an alphabet is used. Left to choose among all, chardet takes "É" for Mac's "…".
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
)


def warming_up() -> Work[None]:
    """chardet would unpack all its tables in its first call, which would hold the page for a fifth of a second."""
    from chardet import models

    tables = models._load_models_data()
    for key in tables.packed:
        yield
        tables.get_table(key)


def text_of_file(content: bytes) -> str:
    import chardet

    encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) or 1)["encoding"]
    if not encoding:
        raise Refusal(_("That file is not text. From a spreadsheet, save as CSV or copy the cells."))
    return content.decode(encoding, errors="replace")
