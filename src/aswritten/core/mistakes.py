"""Errors that are shown to a person as a message, never as a traceback."""

import traceback
from dataclasses import dataclass
from pathlib import Path

_PACKAGE = str(Path(__file__).parents[1])


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong at a place, and what to do about it.

    `excerpt` is the only part that may hold a book's prose, so a public page leaves it out.
    """

    file: Path | None
    line: int
    message: str
    advice: str = ""
    excerpt: str = ""


class Mistake(Exception):
    """Bad input. Whoever knows the file and line turns it into a Problem."""

    def __init__(self, message: str, advice: str = "", *, file: Path | None = None, line: int = 0) -> None:
        super().__init__(f"{message}. {advice}" if advice else message)
        self.problem = Problem(file, line, message, advice)

    def at(self, file: Path | None, line: int = 1) -> Problem:
        own = self.problem
        return Problem(own.file or file, own.line or line, own.message, own.advice)


class TooBig(Mistake):
    """The work would pass a stated limit, and a partial answer would mislead."""


class Defect(Mistake):
    """A rule's own code went wrong."""


def crash(error: BaseException, subject: str, fallback: tuple[Path, int] | None = None) -> Defect:
    """Describe an exception at the last line of the author's code that it passed through."""
    frames = [
        (Path(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if _is_authored(frame.f_code.co_filename)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((Path(error.filename), error.lineno or 1))
    if isinstance(error, RecursionError):
        # The last frame depends on where the stack happened to run out; the loop's first line does not.
        looping = [frame for frame in dict.fromkeys(frames) if frames.count(frame) > 2]
        frames = looping[:1] or frames
        message = f"{subject} calls itself without end"
        advice = "A replacement reaches the book's version of its rule through .as_written(...)."
    elif isinstance(error, KeyboardInterrupt):
        message, advice = f"{subject} was stopped here", "If it seemed stuck, look for a loop that never ends."
    elif isinstance(error, Mistake):
        message, advice = f"{subject} failed: {error.problem.message}", error.problem.advice
    else:
        message, advice = f"{subject} failed: {type(error).__name__}: {error}", ""
    file, line = frames[-1] if frames else fallback or (None, 0)
    return Defect(message, advice, file=file, line=line)


def _is_authored(filename: str) -> bool:
    standard_library = str(Path(traceback.__file__).parent)
    if filename.startswith(("<", _PACKAGE + "/", _PACKAGE + "\\")):
        return False
    return "site-packages" in filename or not filename.startswith(standard_library)
