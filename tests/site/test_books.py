from aswritten.site.books import parts_of
from aswritten.sources.coverage import Coverage, CoveredSentence
from aswritten.sources.declaration import BookFile, Declaration


def test_a_long_book_is_split_between_headings_and_loses_no_sentence():
    sentences = tuple(CoveredSentence(str(place), f"Chapter {place // 600}", "untouched") for place in range(3_000))
    parts = parts_of(Coverage(Declaration("tome", BookFile(title="Tome")), "lock", sentences))
    assert [[len(passage.sentences) for passage in part.passages] for part in parts] == [[600, 600], [600, 600], [600]]
