import pytest

from pyapp.core.work import finish
from pyapp.formats.pasting.files import text_of_file, warming_up
from pyapp.text.refusal import Refusal

SAVED = [
    ("Name,Muscle\r\nÉowyn,12\r\n", "cp1252"),
    ("Name,Muscle\r\nŽofie,12\r\n", "cp1250"),
    ("Jméno;Síla\r\nČeněk;12\r\nŘehoř;3\r\n", "cp1250"),
    ("Nom;Équipe;Dextérité\r\nHélène;Héros;9\r\n", "cp1252"),
    ("Nombre,Percepción\r\nIñigo,9\r\n", "cp1252"),
    ("Nome;Força;Percepção\r\nJoão;12;9\r\n", "cp1252"),
    ("Имя;Сила\r\nОльга;9\r\n", "cp1251"),
    ("Ayla,14\r\n" * 30_000 + "Éowyn,3", "cp1252"),
]


@pytest.mark.parametrize(("text", "code_page"), SAVED, ids=range(len(SAVED)))
def test_a_file_opens_however_windows_saved_it(text, code_page):
    finish(warming_up())
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16"):
        assert text_of_file(text.encode(encoding)) == text


def test_a_workbook_is_refused_with_what_to_do():
    with pytest.raises(Refusal, match="save as CSV"):
        text_of_file(b"PK\x03\x04" + bytes(range(256)) * 4)
