"""The pieces, under the names that controllers call them by."""

from __future__ import annotations

from typing import Iterator, Tuple

Offset = Tuple[int, int]
Form = Tuple[Offset, ...]

DIRECTIONS = 4

# By index: the number of distinct directions, and the cells around the pivot at direction 0.
PIECES: tuple[tuple[int, Form], ...] = (
    (4, ((0, 0), (0, 0), (0, 0), (0, 0))),
    (2, ((0, -1), (0, 0), (0, 1), (0, 2))),
    (4, ((0, -1), (0, 0), (0, 1), (1, 1))),
    (4, ((0, -1), (0, 0), (0, 1), (-1, 1))),
    (4, ((0, -1), (0, 0), (0, 1), (1, 0))),
    (1, ((0, 0), (0, -1), (1, 0), (1, -1))),
    (2, ((0, 0), (0, -1), (-1, 0), (1, -1))),
    (2, ((0, 0), (0, -1), (1, 0), (-1, -1))),
)


def turned(cells: Form, quarter_turns: int) -> Form:
    for _ in range(quarter_turns):
        cells = tuple((-y, x) for x, y in cells)
    return cells


def bounds_of(cells: Form) -> tuple[int, int, int, int]:
    xs = [x for x, _ in cells]
    ys = [y for _, y in cells]
    return min(xs), max(xs), min(ys), max(ys)


# Worked out once, since controllers ask millions of times a game.
FORMS = [
    [turned(cells, direction % distinct) for direction in range(DIRECTIONS)]
    for distinct, cells in PIECES
]
BOUNDS = [[bounds_of(form) for form in forms] for forms in FORMS]
DIRECTION_RANGES = [tuple(range(distinct)) for distinct, _ in PIECES]


class Shape:
    shapeNone, shapeI, shapeL, shapeJ, shapeT, shapeO, shapeS, shapeZ = range(len(PIECES))
    shapeCoord = tuple(cells for _, cells in PIECES)

    def __init__(self, shape: int = 0) -> None:
        self.shape = shape

    def __repr__(self) -> str:
        return f"Shape({self.shape})"

    def getRotatedOffsets(self, direction: int) -> Iterator[Offset]:
        return iter(FORMS[self.shape][int(direction) % DIRECTIONS])

    def getCoords(self, direction: int, x: int, y: int) -> Iterator[Offset]:
        """An iterator, as in the original: it is spent after one pass."""
        return ((x + dx, y + dy) for dx, dy in FORMS[self.shape][int(direction) % DIRECTIONS])

    def getBoundingOffsets(self, direction: int) -> tuple[int, int, int, int]:
        """(minX, maxX, minY, maxY), with the pivot included."""
        return BOUNDS[self.shape][int(direction) % DIRECTIONS]
