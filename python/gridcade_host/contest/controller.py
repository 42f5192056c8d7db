"""Hands a controller its GameStatus and nextMove, and makes its answer plain JSON."""

from __future__ import annotations

import math
from types import ModuleType
from typing import Callable, SupportsFloat, cast

from ..channel import Message
from .board_manager import BOARD_DATA
from .shape import Shape

RESET_CALLBACK = "reset_callback_function_addr"


class ControllerBot:
    dialect: str | None = "contest"

    def __init__(self, get_next_move: Callable[..., object], keywords: Message) -> None:
        self._get_next_move = get_next_move
        self._keywords = keywords
        self._on_reset: Callable[[], object] | None = None

    def act(self, turn: Message) -> object:
        self._notify_of_reset(turn)
        shown = turn["observation"]
        BOARD_DATA.show_turn(shown)
        answer = self._get_next_move(blank_move(), as_original(shown["status"]), **self._keywords)
        if not isinstance(answer, dict):
            return plain_value(answer)
        option = answer.get("option")
        self._on_reset = option.get(RESET_CALLBACK) if isinstance(option, dict) else None
        return {part: plain_fields(answer.get(part)) for part in ("strategy", "option")}

    def end(self, message: Message) -> None:
        self._notify_of_reset(message)

    def _notify_of_reset(self, message: Message) -> None:
        for event in message["events"]:
            if event["type"] == "field-reset" and self._on_reset is not None:
                BOARD_DATA.show_game_over(event["cells"])
                self._on_reset()


def find_controller(module: ModuleType, settings: Message) -> ControllerBot | None:
    """The object that the mode names or, failing that, any other with GetNextMove."""
    named = getattr(module, settings.get("object", "BLOCK_CONTROLLER"), None)
    for candidate in (named, *vars(module).values()):
        # Asking the type keeps out classes, and modules that import on any attribute.
        owner = candidate if candidate is named else type(candidate)
        if hasattr(owner, "GetNextMove"):
            return ControllerBot(getattr(candidate, "GetNextMove"), settings.get("keywords", {}))  # noqa: B009
    return None


def blank_move() -> Message:
    return {
        "strategy": {
            "direction": "none",
            "x": "none",
            "y_operation": "none",
            "y_moveblocknum": "none",
            "use_hold_function": "n",
        },
        "option": {RESET_CALLBACK: None, "reset_all_field": None, "force_reset_field": None},
    }


def as_original(status: Message) -> Message:
    """Adds what JSON cannot carry: shape objects, tuples, and a float that is whole."""
    block = status["block_info"]
    for key in ("currentShape", "nextShape", "holdShape"):
        block[key] = with_shape(block[key])
    queue = block["nextShapeList"]
    for key in queue:
        queue[key] = with_shape(queue[key])
    status["judge_info"]["elapsed_time"] = float(status["judge_info"]["elapsed_time"])
    return status


def with_shape(entry: Message) -> Message:
    index = entry["index"]
    if index is None:
        return {"class": None, **entry}
    directions = tuple(entry["direction_range"])
    return {"class": Shape(index), "index": index, "direction_range": directions}


def plain_fields(part: object) -> object:
    if not isinstance(part, dict):
        return plain_value(part)
    return {str(key): plain_value(value) for key, value in part.items() if key != RESET_CALLBACK}


def plain_value(value: object) -> object:
    """A number of any library as Python's own; what is no number, as text for the message."""
    if value is None or isinstance(value, (bool, int, str)):
        return value
    try:
        unwrap = getattr(value, "item", lambda: value)
        number = float(cast(SupportsFloat, unwrap()))
    except (TypeError, ValueError, RuntimeError):
        return type(value).__name__
    return number if math.isfinite(number) else str(number)
