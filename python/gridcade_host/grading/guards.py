"""Ends a submission that would wait for a person: at the keyboard, or at a window."""

from __future__ import annotations

import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Callable, NoReturn, Sequence

from ..channel import Channel
from ..errors import is_host_file

Stop = Callable[..., NoReturn]

# In each module, what opens a window.
WINDOW_OPENERS = {
    "matplotlib.pyplot": ["show", "pause", "waitforbuttonpress", "ginput"],
    "matplotlib.figure": ["Figure.show"],
    "PIL.Image": ["Image.show"],
    "tkinter": ["Tk.__init__"],
    "cv2": ["imshow"],
    "pygame": ["display.set_mode"],
}


def install(channel: Channel) -> None:
    def stopper(rule: str, message: str) -> Stop:
        def stop(*_args: object, **_keywords: object) -> NoReturn:
            reply = {"type": "forbidden", "rule": rule, "message": message}
            channel.send({**reply, "traceback": calling_lines()})
            # Not an exception, which `except:` in a loop that asks again would swallow.
            os._exit(0)

        return stop

    sys.stdin = Keyboard(stopper("input", "It asked for input."))
    sys.meta_path.insert(0, WindowFinder(lambda name: stopper("window", f"It called {name}().")))


def calling_lines() -> str:
    import traceback  # Slow to import, and most runs never need it.

    frames = [frame for frame in traceback.extract_stack() if not is_host_file(frame.filename)]
    return "".join(traceback.format_list(frames)).rstrip()


class Keyboard(io.StringIO):
    """`input()` reads a line from whatever stands in for sys.stdin."""

    def __init__(self, stop: Stop) -> None:
        super().__init__()
        vars(self).update(read=stop, readline=stop, readlines=stop)


class WindowFinder:
    """Disarms a library as it is imported, so that a submission without it never waits for it."""

    def __init__(self, stopper: Callable[[str], Stop]) -> None:
        self._stopper = stopper

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name in WINDOW_OPENERS else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = DisarmingLoader(name, spec.loader.path, self._stopper)
        return spec


class DisarmingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, stopper: Callable[[str], Stop]) -> None:
        super().__init__(name, path)
        self._stopper = stopper

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for opener in WINDOW_OPENERS[self.name]:
            owner_name, _, attribute = opener.rpartition(".")
            owner = getattr(module, owner_name, None) if owner_name else module
            if hasattr(owner, attribute):
                setattr(owner, attribute, self._stopper(f"{self.name}.{opener}"))
