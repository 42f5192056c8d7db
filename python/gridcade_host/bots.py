"""Finds the bot in a module: a function `act`, or a contest controller."""

from __future__ import annotations

from types import ModuleType
from typing import Callable, Protocol

from .channel import Message
from .contest.controller import find_controller
from .errors import UnusableBotError


class Bot(Protocol):
    dialect: str | None

    def act(self, turn: Message) -> object: ...

    def end(self, message: Message) -> None: ...


class FunctionBot:
    """Calls `act(observation)` or `act(observation, turn)`, whichever it takes."""

    dialect: str | None = None

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        code = getattr(function, "__code__", None)
        bound_arguments = 1 if hasattr(function, "__self__") else 0
        self._takes_turn = code is None or code.co_argcount - bound_arguments != 1

    def act(self, turn: Message) -> object:
        observation = turn.pop("observation")
        del turn["type"]
        if self._takes_turn:
            return self._function(observation, turn)
        return self._function(observation)

    def end(self, message: Message) -> None:
        pass


def find_bot(module: ModuleType, start: Message) -> Bot:
    controller = find_controller(module, start["settings"])
    offers_contest = "contest" in start["dialects"]
    if controller and offers_contest:
        return controller
    function = getattr(module, "act", None)
    if callable(function):
        return FunctionBot(function)
    if controller:
        raise UnusableBotError(f"a contest controller cannot play {start['game']}")
    wanted = "a function act(observation, turn)"
    if offers_contest:
        name = start["settings"].get("object", "BLOCK_CONTROLLER")
        wanted = f"an object {name} with GetNextMove(nextMove, GameStatus), or {wanted}"
    raise UnusableBotError(f"{module.__file__} must define {wanted}")
