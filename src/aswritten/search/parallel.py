"""Long jobs shared among the machine's cores."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from aswritten.basics.errors import Mistake
from aswritten.basics.progress import with_progress
from aswritten.basics.watchdog import watchdog

T = TypeVar("T")
# Below this many cases in all, starting the workers would cost more than it saves.
_WORTH_SHARING = 40_000
_MOST_WORKERS = 8
_jobs: Sequence[Callable[[], Any]] = ()


def run_all(
    jobs: Sequence[Callable[[], T]], effort: int, label: str, meanwhile: Callable[[], object]
) -> list[T | Mistake]:
    """Each job's result or mistake, in order. The results must be plain data. This process calls `meanwhile`.

    `effort` is roughly how many simple cases the jobs are worth in all.
    """
    global _jobs
    _jobs = jobs
    # A job holds live rules, which only a forked process can inherit. Forking is safe on Linux alone.
    workers = min(len(os.sched_getaffinity(0)), _MOST_WORKERS, len(jobs)) if sys.platform == "linux" else 1
    if workers < 2 or effort < _WORTH_SHARING:
        meanwhile()
        return [*map(_run, with_progress(range(len(jobs)), label))]
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # Stop the workers' garbage collector from touching inherited objects,
    # which would make the system copy their memory.
    gc.freeze()
    try:
        with ProcessPoolExecutor(workers, get_context("fork"), watchdog.start_timer) as pool:
            try:
                futures = [pool.submit(_run, index) for index in range(len(jobs))]
                meanwhile()
                return [future.result() for future in with_progress(futures, label)]
            finally:
                pool.shutdown(cancel_futures=True)
    except BrokenExecutor:
        raise Mistake("a process that was comparing rules died", "It may have run out of memory.") from None
    finally:
        gc.unfreeze()


def _run(index: int) -> Any:
    try:
        return _jobs[index]()
    except Mistake as mistake:
        return mistake
