"""Keeps a bot's background threads and processes from holding a finished match open."""

from __future__ import annotations

import atexit
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

GRACE_SECONDS = 2


def limit_wait_at_exit() -> None:
    """Python waits for ever for a thread or process that is not a daemon."""
    if has_other_threads() or live_children():
        timer = sys.modules["threading"].Timer(GRACE_SECONDS, end_leftovers)
        timer.daemon = True
        timer.start()


def has_other_threads() -> bool:
    threading = sys.modules.get("threading")
    if threading is None:
        return False
    main = threading.main_thread()
    return any(thread is not main and not thread.daemon for thread in threading.enumerate())


def live_children() -> list[BaseProcess]:
    multiprocessing = sys.modules.get("multiprocessing")
    return multiprocessing.active_children() if multiprocessing else []


def end_leftovers() -> None:
    for child in live_children():
        child.kill()
    if not has_other_threads():
        return
    try:
        # A thread cannot be stopped, so the process leaves without it. Only a private function
        # runs the exit handlers first; under a Python without it, they alone are lost.
        getattr(atexit, "_run_exitfuncs", lambda: None)()
        sys.stdout.flush()
    finally:
        os._exit(0)
