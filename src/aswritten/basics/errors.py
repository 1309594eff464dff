"""Every error type. A person sees each as a message, never as a traceback."""

import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from dis import opmap
from pathlib import Path
from typing import Any, ClassVar

from aswritten.basics import limits

_PACKAGE = str(Path(__file__).parents[1])


CONFLICT = "this file has git's conflict markers in it"
CONFLICT_ADVICE = (
    "Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines. "
    "An impact file or a lock is mended by running `aswritten accept` or `aswritten lock`."
)
Location = tuple[Path, int]


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong at a line of a file, and what to do about it.

    `excerpt` is the only part that may hold a book's prose, so a public page leaves it out.
    `columns` are where the fault starts and ends in the line, if that is known.
    """

    file: Path | None
    line: int
    message: str
    advice: str = ""
    excerpt: str = ""
    columns: tuple[int, int] | None = None


class Mistake(Exception):
    """Bad input. A caller that knows the file and line turns it into a Problem.

    `latest` is the most recent Mistake. If it changes while a rule runs and the rule still answers, then the rule has
    caught and hidden an error.
    """

    latest: ClassVar["Mistake | None"] = None

    def __init__(self, message: str, advice: str = "", *, file: Path | None = None, line: int = 0) -> None:
        Mistake.latest = self
        super().__init__(f"{message}. {advice}" if advice else message)
        self.problem = Problem(file, line, message, advice)

    def at(self, file: Path | None, line: int = 1) -> Problem:
        own = self.problem
        return Problem(own.file or file, own.line or line, own.message, own.advice, columns=own.columns)


class TooBig(Mistake):
    """The work would pass a stated limit, and a partial answer would mislead."""


class TooBigToSolve(TooBig):
    """There are too many rolls or states for one way of working out odds. A rougher way may still serve."""


class TooBigToSample(TooBigToSolve):
    """A case of a scene passes the tighter limit on states that a comparison sets for all but its named cases."""


class Defect(Mistake):
    """A rule's own code went wrong."""


class NotKnown(Mistake):
    """A rule needs an input that was not given, and that does not follow from what was."""


class NotGiven(Mistake):
    """A story has left out inputs or fields. `needs` has the values that each can take, by its path."""

    def __init__(self, message: str, advice: str, needs: Mapping[tuple[str, ...], Any]) -> None:
        super().__init__(message, advice)
        self.needs = needs


class WrongDice(Mistake):
    """The dice that a scenario fixed do not fit what the rule rolled. The fault is not the rule's."""


class UnknownStep(Mistake):
    """A step matches no built-in step and none of the game's phrases, and as a sentence has no one meaning."""


class NothingToCheck(Mistake):
    """A Then looks at an input that no rule has worked out."""


class Mismatch(Mistake):
    """A Then that did not hold."""

    def __init__(self, expected: str, actual: str) -> None:
        super().__init__(f"expected {expected}, but got {actual}")
        self.expected, self.actual = expected, actual


class NeverEnds(BaseException):
    """Raised inside code that has run too long. It is a BaseException, so that `except Exception` cannot catch it."""

    def __init__(self) -> None:
        Mistake.latest = Mistake("it was stopped, since it seemed never to end")


class ClaimBroken(Exception):
    """Tells Hypothesis that it has found a counterexample."""


class FaultyFile(Exception):
    """Several problems at once, each with its file and line."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems


def note_crash(error: Exception, rule: str) -> None:
    """Record a rule's crash in `Mistake.latest`, so that we notice even if a calling rule catches the exception."""
    if not isinstance(error, Mistake):
        Mistake(f"{rule} crashed with {type(error).__name__}: {error}").with_traceback(error.__traceback__)


def swallowed() -> Mistake:
    """The error to report when a rule caught a Mistake and answered anyway."""
    caught = Mistake.latest
    assert caught
    advice = "An `except` hid that, so the answer means nothing. Catch only Illegal, GmDecides or Unspecified."
    return Mistake(caught.problem.message, advice).with_traceback(caught.__traceback__)


def crash(error: BaseException, subject: str, fallback: Location | None = None) -> Defect:
    """Describe an exception at the last line of the author's code that it passed through.

    Ctrl-C, and Hypothesis's own signals, are no fault of that code and are raised again.
    """
    if type(error).__module__.startswith("hypothesis.") or _is_ctrl_c(error):
        raise error
    return described(error, subject, fallback)


def _is_ctrl_c(error: BaseException) -> bool:
    """Whether the user pressed Ctrl-C. A KeyboardInterrupt from a game's own `raise` statement does not count."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    by_raise = last and last.tb_frame.f_code.co_code[last.tb_lasti] == opmap["RAISE_VARARGS"]
    return isinstance(error, KeyboardInterrupt) and not by_raise


def described(error: BaseException, subject: str, fallback: Location | None = None) -> Defect:
    passed = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__))
    frames = [(Path(file), line) for file, line in passed if is_authored(file)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((Path(error.filename), error.lineno or 1))
    if isinstance(error, RecursionError):
        # Point to the first line that repeats. The last line is wherever the stack happened to run out, which varies.
        looping = [frame for frame in dict.fromkeys(frames) if frames.count(frame) > 2]
        frames = looping[:1] or frames
        message = f"{subject} calls itself without end"
        advice = "A replacement reaches the book's version of its rule through .as_written(...)."
    elif isinstance(error, SyntaxError) and (error.text or "").startswith(("<" * 7, ">" * 7)):
        message, advice = CONFLICT, CONFLICT_ADVICE
    elif isinstance(error, NeverEnds):
        message = f"{subject} was stopped here, after the limit of {limits.PLAY_SECONDS} seconds"
        advice = "Look for a loop that never ends. Give a process of many rounds to play_out."
    elif _is_ctrl_c(error):
        message, advice = f"{subject} was stopped here", "If it seemed stuck, look for a loop that never ends."
    elif isinstance(error, Mistake):
        message, advice = f"{subject} failed: {error.problem.message}", error.problem.advice
    else:
        message, advice = f"{subject} failed: {type(error).__name__}: {error}".removesuffix(": "), ""
    file, line = frames[-1] if frames else fallback or (None, 0)
    return Defect(message, advice, file=file, line=line)


def is_authored(filename: str) -> bool:
    standard_library = str(Path(traceback.__file__).parent)
    if filename.startswith(("<", _PACKAGE + "/", _PACKAGE + "\\")):
        return False
    return "site-packages" in filename or not filename.startswith(standard_library)
