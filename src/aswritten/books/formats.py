"""Each kind of file, read into lines. A format's libraries are imported only when it is read."""

from pathlib import Path

from aswritten.books.archives import read_archive
from aswritten.books.lines import Reading
from aswritten.books.linked_sheets import sheets_beside
from aswritten.books.plain_text import read_plain
from aswritten.project.text_files import text_of

MARKDOWN, WEB_PAGES, ARCHIVES = (".md", ".markdown"), (".html", ".htm", ".xhtml"), (".docx", ".odt", ".epub")
BOOK_SUFFIXES = (".txt", *MARKDOWN, *WEB_PAGES, ".pdf", *ARCHIVES)
USUAL_SUFFIXES = ".txt, .md, .html, .pdf, .docx, .odt or .epub"


def read_file(path: Path, content: bytes) -> Reading:
    match path.suffix.lower():
        case ".pdf":
            from aswritten.books.pdf.reading import read_pdf

            return read_pdf(path, content)
        case ".docx":
            from aswritten.books.word import read_word

            return read_archive(path, content, "a Word document", read_word)
        case ".odt":
            from aswritten.books.open_document import read_open_document

            return read_archive(path, content, "an OpenDocument text", read_open_document)
        case ".epub":
            from aswritten.books.epub import read_epub

            return read_archive(path, content, "an EPUB", read_epub)
        case suffix if suffix in MARKDOWN:
            from aswritten.books.markdown import read_markdown

            return read_markdown(text_of(content, path))
        case suffix if suffix in WEB_PAGES:
            from aswritten.books.web_pages import read_html

            return read_html(text_of(content, path), sheets=sheets_beside(path, content))
    return read_plain(text_of(content, path))


def cache_key(path: Path, content: bytes) -> object:
    """Everything that the result of `read_file` depends on."""
    suffix = path.suffix.lower()
    return suffix, content, sheets_beside(path, content) if suffix in WEB_PAGES else []
