"""Word, OpenDocument and EPUB, as they read with tracked changes accepted."""

import io
import struct
import zipfile
from pathlib import Path

import pytest

from aswritten.basics.errors import Mistake
from aswritten.books.book import Book
from aswritten.books.formats import read_file


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def book(name, content):
    reading = read_file(Path(name), content)
    return Book(reading.lines, (), reading.left_out)


def words(book):
    return [sentence.words for sentence in book.sentences]


def headed(book):
    return [(sentence.heading, sentence.words) for sentence in book.sentences]


WORD_STYLES = """
<w:style w:type="character" w:styleId="Cut"><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Old"><w:basedOn w:val="Cut"/></w:style>
<w:style w:type="paragraph" w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:type="paragraph" w:styleId="Rank2"><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Boat"><w:basedOn w:val="Rank2"/></w:style>
<w:style w:type="paragraph" w:styleId="T"><w:name w:val="toc 1"/></w:style>
"""


def docx(body, **others):
    schemas = "http://schemas.openxmlformats.org"
    spaces = f'xmlns:w="{schemas}/wordprocessingml/2006/main" xmlns:m="{schemas}/officeDocument/2006/math"'
    spaces += f' xmlns:mc="{schemas}/markup-compatibility/2006"'

    def links(targets):
        each = (f'<Relationship Type="{schemas}/{kind}" Target="{name}"/>' for kind, name in targets.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    others["styles"] = WORD_STYLES
    parts = {"document": f"<w:body>{body}</w:body>", **others}
    return zipped(
        {f"word/{kind}.xml": f"<w:{kind} {spaces}>{xml}</w:{kind}>" for kind, xml in parts.items()}
        | {"_rels/.rels": links({"officeDocument": "/word/document.xml"})}
        | {"word/_rels/document.xml.rels": links({kind: f"{kind}.xml" for kind in others})}
    )


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


@pytest.mark.parametrize(
    ("middle", "price"),
    [
        ("<w:del><w:r><w:delText>3</w:delText></w:r></w:del>", "5"),
        (f"<w:moveFrom>{run(3)}</w:moveFrom>", "5"),
        (run(3, "<w:strike/>"), "5"),
        (run(3, '<w:dstrike w:val="true"/>'), "5"),
        (run(3, "<w:vanish/>"), "5"),
        (run(3, '<w:rStyle w:val="Old"/>'), "5"),
        (run(3, '<w:rStyle w:val="Old"/><w:strike w:val="0"/>'), "35"),
        (run(3, "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"), "35"),
        (f"<w:ins>{run(3)}</w:ins>", "35"),
        (f'<w:fldSimple w:instr="REF fare">{run(3)}</w:fldSimple>', "35"),
        (run(3) + '<w:r><w:br w:type="page"/></w:r>', "3 5"),
        (run(3) + run(2, '<w:vertAlign w:val="superscript"/>') + run(" or "), "3^2 or 5"),
        ("<m:oMath><m:r><m:t>n</m:t></m:r></m:oMath>", "[formula]5"),
        (run("&lt;s&gt;"), "<s>5"),
    ],
)
def test_what_word_shows_of_a_run(middle, price):
    found = book("a.docx", docx(paragraph(run("Pay "), middle, run("5 coins."))))
    assert " ".join(words(found)) == f"Pay {price} coins."


def test_words_headings_boxes_and_notes():
    box = (
        f"<w:txbxContent>{paragraph(run('Wolves'), style='berschrift1')}{paragraph(run('They bite.'))}</w:txbxContent>"
    )
    drawing = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    marks = f'<w:r><w:footnoteReference w:id="2"/><mc:AlternateContent>{drawing}</mc:AlternateContent></w:r>'
    body = [
        paragraph(run("Fares 1"), style="T"),
        paragraph(run("Fares"), style="berschrift1"),
        paragraph(run("Pay 5"), marks, run(" coins."), '<w:r><w:commentReference w:id="1"/></w:r>'),
        paragraph(run("The troll lies."), style="Secret"),
        paragraph(run("Rafts"), style="Boat"),
        paragraph(run("It floats.")),
    ]
    notes = f'<w:footnote w:id="2">{paragraph(run("Or 4."))}</w:footnote>'
    comments = f'<w:comment w:id="1">{paragraph(run("Make it 3."))}</w:comment>'
    found = book("a.docx", docx("".join(body), footnotes=notes, comments=comments, header=paragraph(run("Draft"))))
    assert headed(found) == [
        ("Fares", "Pay 5 coins."),
        ("Fares", "Or 4."),
        ("Wolves", "They bite."),
        ("Rafts", "It floats."),
    ]
    assert found.find("It floats", "Fares > Rafts")
    assert [text for _, text in found.left_out] == ["Fares 1", "The troll lies.", "Make it 3.", "Draft"]


def test_words_rows_keep_their_columns_and_a_deleted_one_is_gone():
    def row(settings, *cells):
        return f"<w:tr><w:trPr>{settings}</w:trPr>{''.join(f'<w:tc>{paragraph(run(c))}</w:tc>' for c in cells)}</w:tr>"

    rows = row("", "Raft", "", 2) + row("<w:del/>", "Punt", 1, 1) + row('<w:gridBefore w:val="1"/>', 5, 9)
    assert words(book("a.docx", docx(f"<w:tbl>{rows}</w:tbl>"))) == ["| Raft | | 2 |", "| | 5 | 9 |"]


ODT_STYLES = """
<style:style style:family="text" style:name="Cut"><style:text-properties style:text-line-through-style="solid"/>
</style:style>
<style:style style:family="text" style:name="Old" style:parent-style-name="Cut"/>
<style:style style:family="text" style:name="Kept" style:parent-style-name="Cut">
<style:text-properties style:text-line-through-style="none"/></style:style>
<style:style style:family="text" style:name="Up"><style:text-properties style:text-position="33% 58%"/></style:style>
<style:style style:family="text" style:name="Gone"><style:text-properties text:display="none"/></style:style>
<style:style style:family="paragraph" style:name="Secret"><style:text-properties text:display="none"/></style:style>
"""
CHANGES = """<text:tracked-changes>
<text:changed-region text:id="out"><text:deletion><text:p>Pay 3</text:p></text:deletion></text:changed-region>
<text:changed-region text:id="in"><text:insertion/></text:changed-region></text:tracked-changes>"""


def odt(body):
    names = {"office": "office", "style": "style", "text": "text", "table": "table", "draw": "drawing"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in names.items())
    content = f"<office:body><office:text>{CHANGES}{body}</office:text></office:body>"
    styles = f"<office:styles>{ODT_STYLES}</office:styles>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
            "styles.xml": f"<office:document-styles {spaces}>{styles}</office:document-styles>",
        }
    )


@pytest.mark.parametrize(
    ("middle", "price"),
    [
        ('<text:change text:change-id="out"/>', "5"),
        ('<text:change-start text:change-id="out"/>3<text:change-end text:change-id="out"/>', "5"),
        ('<text:change-start text:change-id="in"/>3<text:change-end text:change-id="in"/>', "35"),
        ('<text:span text:style-name="Old">3<text:s/></text:span>', "5"),
        ('<text:span text:style-name="Gone"><text:span>3</text:span></text:span>', "5"),
        ('<text:span text:style-name="Kept">3</text:span>', "35"),
        ('<text:hidden-text text:is-hidden="true">3</text:hidden-text>', "5"),
        ("<office:annotation><text:p>3</text:p></office:annotation>", "5"),
        ('3<text:span text:style-name="Up">2</text:span><text:tab/>or<text:s text:c="999999999"/>', "3^2 or 5"),
        ("&lt;s&gt;", "<s>5"),
    ],
)
def test_what_opendocument_shows_of_a_span(middle, price):
    assert words(book("a.odt", odt(f"<text:p>Pay {middle}5 coins.</text:p>"))) == [f"Pay {price} coins."]


def test_opendocuments_headings_frames_notes_and_tables():
    body = """<text:table-of-content><text:p>Fares 1</text:p></text:table-of-content>
    <text:h text:outline-level="1">Fares</text:h>
    <text:p>Pay 5<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Or 4.</text:p>
    </text:note-body></text:note><draw:frame><draw:text-box><text:h>Wolves</text:h><text:p>They bite.</text:p>
    </draw:text-box></draw:frame> coins.</text:p>
    <text:p text:style-name="Secret">The troll lies.</text:p>
    <text:section text:display="none"><text:p>So does the goat.</text:p></text:section>
    <text:h text:outline-level="2">Rafts</text:h>
    <text:list><text:list-item><text:p>It floats.</text:p></text:list-item></text:list>
    <table:table><table:table-row><table:table-cell table:number-columns-spanned="2"><text:p>Raft</text:p>
    </table:table-cell><table:covered-table-cell><text:p>Punt</text:p></table:covered-table-cell>
    <table:table-cell table:number-columns-repeated="2"><text:p>2</text:p></table:table-cell></table:table-row>
    </table:table>"""
    found = book("a.odt", odt(body))
    assert headed(found) == [
        ("Fares", "Pay 5 coins."),
        ("Fares", "Or 4."),
        ("Wolves", "They bite."),
        ("Rafts", "• It floats."),
        ("Rafts", "| Raft | | 2 | 2 |"),
    ]
    assert found.find("It floats", "Fares > Rafts")
    assert [text for _, text in found.left_out] == ["Pay 3", "Fares 1", "The troll lies.", "So does the goat."]


def epub(chapters, order=None, **others):
    items = "".join(
        f'<item id="{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in chapters
    )
    items += '<item id="toc" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
    spine = "".join(f'<itemref idref="{name}"/>' for name in order or chapters)
    package = f'<package xmlns="urn:x"><manifest>{items}</manifest><spine>{spine}</spine></package>'
    head = '<head><title/><link rel="stylesheet" href="../look.css"/></head>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
            "book/all.opf": package,
            "book/look.css": ".old { text-decoration: line-through }",
        }
        | {f"book/text/part {name}.xhtml": f"<html>{head}<body>{body}</body></html>" for name, body in chapters.items()}
        | others
    )


def test_an_epub_is_read_in_its_own_order_with_its_style_sheet():
    marks = '<sup><a epub:type="noteref">1</a></sup><span role="doc-pagebreak">12</span>'
    chapters = {"a": "<h2>Rafts</h2>It floats.", "b": f'<h1>Fares</h1>Pay <i class="old">3</i>5{marks} coins.'}
    found = book("a.epub", epub(chapters | {"unused": "Swim."}, order="ba"))
    assert headed(found) == [("Fares", "Pay 5 coins."), ("Rafts", "It floats.")]


def test_an_epubs_contents_give_the_headings_that_it_only_styles():
    entry = '<navPoint><navLabel><text>Fares</text></navLabel><content src="text/part%20a.xhtml#x"/></navPoint>'
    content = epub({"a": "<p>FARES</p><p>Pay 5.</p>"}, **{"book/toc.ncx": f"<ncx>{entry}</ncx>"})
    assert headed(book("a.epub", content)) == [("FARES", "Pay 5.")]


def with_sizes_understated(content):
    content = bytearray(content)
    at = content.index(b"PK\1\2")
    content[at + 24 : at + 28] = struct.pack("<I", 10)
    return bytes(content)


LOCKED = {"META-INF/encryption.xml": '<e><CipherReference URI="book/text/part%20a.xhtml"/></e>'}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", b"\xd0\xcf\x11\xe0 with a password", "cannot be opened as a Word document"),
        ("a.docx", odt(""), "cannot be opened as a Word document"),
        ("a.odt", odt("<text:p>"), "cannot be opened as an OpenDocument text"),
        ("a.epub", epub({"a": "Row."})[:-30], "cannot be opened as an EPUB"),
        ("a.epub", epub({"a": "Row."}, **LOCKED), "locked by DRM"),
        ("a.docx", docx(" " * 11_000), "this file's text unpacks to more than the size limit"),
        ("a.odt", odt(" " * 11_000), "this file's text unpacks to more than the size limit"),
        ("a.epub", epub({"a": " " * 4_000}, order="aaa"), "this file's text unpacks to more than the size limit"),
        ("a.epub", epub({"a": "Row."}, map=" " * 60_000), "this file unpacks to more than the size limit"),
        ("a.docx", with_sizes_understated(docx(" " * 11_000)), "cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_reason(monkeypatch, name, content, message):
    monkeypatch.setattr("aswritten.basics.limits.BOOK_CHARACTERS", 10_000)
    monkeypatch.setattr("aswritten.basics.limits.BOOK_BYTES", 50_000)
    with pytest.raises(Mistake, match=message) as raised:
        book(name, content)
    assert raised.value.problem.file == Path(name)


def test_a_quote_is_checked_against_a_word_document(bare):
    body = paragraph(run("Tolls"), style="berschrift1") + paragraph(run("Pay "), run(2, "<w:strike/>"), run("3 pence."))
    bare.write("sources/Notes.docx", docx(body))
    quotes = "".join(f"> Pay {price} pence\n> -- notes, Tolls\n\n" for price in (3, 23))
    bare.write("features/ferry/a.feature", f"Feature: A\n{quotes}Scenario: A\nThen the pennies each is 3")
    assert [quote["status"] for quote in bare.json("check")["quotes"]] == ["verified", "failed"]
