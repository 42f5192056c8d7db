"""What a controller gets from `import board_manager`: a read-only view of the live game."""

from __future__ import annotations

from typing import Iterator, Tuple, Union

from ..channel import Message
from .shape import DIRECTION_RANGES, Offset, Shape

__all__ = ["BOARD_DATA", "BoardData", "Shape"]

ShapeData = Union[Tuple[Shape, int, Tuple[int, ...]], Tuple[None, None, None]]

EMPTY_COLOR = 0x000000
DEFAULT_ART_STEP = (1, 0, 0, 1)


class BoardData:
    width = 10
    height = 22

    def __init__(self) -> None:
        self.backBoard = [0] * (self.width * self.height)
        self.currentX = -1
        self.currentY = -1
        self.currentDirection = 0
        self.currentShape = Shape()
        self.nextShape: Shape | None = None
        self.holdShape: Shape | None = None
        self.ShapeList: list[Shape] = []
        self.ShapeListMax = 0
        self.shape_info_stat: list[int] = []
        self.random_seed = 0
        self.obstacle_height = 0
        self.obstacle_probability = 0
        self.colorTable = [EMPTY_COLOR]
        self._art_order = [DEFAULT_ART_STEP]

    def show_turn(self, shown: Message) -> None:
        """Keeps copies, so that a controller may change its GameStatus freely."""
        status = shown["status"]
        block, debug = status["block_info"], status["debug_info"]
        held = block["holdShape"]["index"]
        self.backBoard = list(status["field_info"]["backboard"])
        self.currentX = block["currentX"]
        self.currentY = block["currentY"]
        self.currentDirection = block["currentDirection"]
        self.currentShape = Shape(shown["pieceInPlay"])
        self.ShapeList = [Shape(entry["index"]) for entry in block["nextShapeList"].values()]
        self.ShapeListMax = len(self.ShapeList)
        self.nextShape = self.ShapeList[1]
        self.holdShape = None if held is None else Shape(held)
        self.shape_info_stat = list(debug["shape_info_stat"])
        self.random_seed = debug["random_seed"]
        self.obstacle_height = debug["obstacle_height"]
        self.obstacle_probability = debug["obstacle_probability"]
        self.colorTable = [EMPTY_COLOR, *shown["colors"]]
        self._art_order = shown["artOrder"] or [DEFAULT_ART_STEP]

    def show_game_over(self, cells: list[int]) -> None:
        self.backBoard = cells
        self.currentX, self.currentY, self.currentDirection = -1, -1, 0
        self.currentShape = Shape()

    def getData(self) -> list[int]:
        return list(self.backBoard)

    def getDataWithCurrentBlock(self) -> list[int]:
        cells = self.getData()
        for x, y in self.getCurrentShapeCoord():
            cells[x + y * self.width] = self.currentShape.shape
        return cells

    def getValue(self, x: int, y: int) -> int:
        return self.backBoard[x + y * self.width]

    def getCurrentShapeCoord(self) -> Iterator[Offset]:
        return self.currentShape.getCoords(self.currentDirection, self.currentX, self.currentY)

    def getShapeListLength(self) -> int:
        return len(self.ShapeList)

    def getShapeDataFromShapeClass(self, ShapeClass: Shape | None) -> ShapeData:
        if ShapeClass is None:
            return None, None, None
        return ShapeClass, ShapeClass.shape, DIRECTION_RANGES[ShapeClass.shape]

    def getShapeData(self, ShapeNumber: int) -> ShapeData:
        return self.getShapeDataFromShapeClass(self.ShapeList[ShapeNumber])

    def getholdShapeData(self) -> ShapeData:
        return self.getShapeDataFromShapeClass(self.holdShape)

    def getcolorTable(self) -> list[int]:
        return self.colorTable

    def getnextShapeIndexListDXY(self, index: int) -> tuple[int, int, int]:
        _, direction, x, y_operation = self._art_order[index % len(self._art_order)]
        return direction, x, y_operation

    def tryMove(self, shape: Shape, direction: int, x: int, y: int) -> bool:
        """Whether the shape would fit there. It moves nothing."""
        return all(
            0 <= col < self.width and 0 <= row < self.height and self.getValue(col, row) == 0
            for col, row in shape.getCoords(direction, x, y)
        )

    def tryMoveCurrent(self, direction: int, x: int, y: int) -> bool:
        return self.tryMove(self.currentShape, direction, x, y)


BOARD_DATA = BoardData()
