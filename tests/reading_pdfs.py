"""A PDF as a book, and PDFs written operator by operator, for what a typesetting library will not do."""

from pathlib import Path

from aswritten.books.book import Book
from aswritten.books.formats import read_file

_A_IS_A = "1 beginbfchar <61> <0061> endbfchar"
_FONTS = {
    "R": "/BaseFont/Courier",
    "Italic": "/BaseFont/Times-Italic",
    "Dingbats": "/BaseFont/ArialDingbats/Encoding/WinAnsiEncoding",
    "Subset": "/BaseFont/Helvetica/Encoding<</Differences[33/f_f/f_f_i.alt/T_h]>>",
    "Blank": "/BaseFont/Courier/Encoding<</Differences[97/space]>>/ToUnicode 9 0 R",
    "Win": "/BaseFont/Helvetica/Encoding/WinAnsiEncoding",
}


def read(content):
    reading = read_file(Path("book.pdf"), content)
    return Book(reading.lines, (), reading.left_out, reading.picture_pages)


def sentences(book):
    return [(sentence.heading, sentence.words) for sentence in book.sentences]


def words(book):
    return [sentence.words for sentence in book.sentences]


def text(x, y, letters, size=10, font="R"):
    """`y` counts up from the foot of the page. In the font R, each letter is 0.6 of the size wide."""
    return f"BT /{font} {size} Tf {x} {y} Td ({letters}) Tj ET\n"


def drawn(operators, page="", form="", more_fonts="", settings=""):
    """One page of 400 by 400 points. `/Off` is a layer that is off. `/Form`, `/OffForm` and object 10 draw `form`."""
    fonts = "".join(f"/{name}<</Type/Font/Subtype/Type1{font}>>" for name, font in _FONTS.items())
    resources = (
        f"/Resources<</Font<<{fonts}{more_fonts}>>/Properties<</Off 5 0 R/On 6 0 R>>"
        "/XObject<</Form 7 0 R/OffForm 8 0 R>>"
        f"/ExtGState<</Clear<</ca 0>>/Lighten<</BM/Lighten>>{settings}>>>>"
    )
    placed = f"/Subtype/Form/BBox[0 0 400 400]{resources}/Length {len(form)}>>\nstream\n{form}\nendstream"
    objects = [
        "<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R 6 0 R]/D<</OFF[5 0 R]>>>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R{resources}{page}>>",
        f"<</Length {len(operators)}>>\nstream\n{operators}\nendstream",
        "<</Type/OCG/Name(Old)>>",
        "<</Type/OCG/Name(New)>>",
        f"<<{placed}",
        f"<</OC 5 0 R{placed}",
        f"<</Length {len(_A_IS_A)}>>\nstream\n{_A_IS_A}\nendstream",
        f"<</Length {len(form)}>>\nstream\n{form}\nendstream",
    ]
    body, index = "%PDF-1.5\n", "xref\n0 11\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    return f"{body}{index}trailer<</Size 11/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode("latin-1")
