from aswritten.books.coverage import Coverage, CoveredSentence
from aswritten.site.annotated_book import parts_of


def test_a_long_book_is_split_between_headings_and_loses_no_sentence():
    sentences = tuple(CoveredSentence(str(place), f"Chapter {place // 600}", "untouched") for place in range(3_000))
    parts = parts_of(Coverage("tome", "lock", sentences))
    assert [[len(passage.sentences) for passage in part.passages] for part in parts] == [[600, 600], [600, 600], [600]]
