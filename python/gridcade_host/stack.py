"""Tells gridcade, on a signal, where in its own code a stuck bot is."""

from __future__ import annotations

import os
import signal
from types import FrameType

from .channel import Channel
from .errors import LONGEST_TEXT, is_host_file


def ignore_stack_requests() -> None:
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, signal.SIG_IGN)


def answer_stack_requests(channel: Channel) -> None:
    player = os.getpid()

    def answer(_number: int, frame: FrameType | None) -> None:
        import traceback

        # The bot's own forked workers get the signal too.
        if os.getpid() == player:
            own = [
                each for each in traceback.extract_stack(frame) if not is_host_file(each.filename)
            ]
            lines = "".join(traceback.format_list(own))[-LONGEST_TEXT:].rstrip()
            channel.send({"type": "stack", "lines": lines})

    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, answer)
