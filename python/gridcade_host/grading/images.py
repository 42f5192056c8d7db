"""Stands in for the Sapienza course's images.py, which students do not hand in."""

from __future__ import annotations

import struct
import zlib
from typing import Iterator, Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Eight bits a channel, RGB, and no interlacing.
PLAIN_RGB = bytes([8, 2, 0, 0, 0])
UNFILTERED = b"\0"


def load(filename: str) -> list[list[tuple[int, ...]]]:
    """Reads the pictures that the grader and `save` write, as rows of (r, g, b)."""
    with open(filename, "rb") as file:
        chunks = dict(read_chunks(file.read()))
    width, _, layout = struct.unpack(">II5s", chunks[b"IHDR"])
    data = zlib.decompress(chunks[b"IDAT"])
    stride = 1 + 3 * width
    lines = [data[start : start + stride] for start in range(0, len(data), stride)]
    if layout != PLAIN_RGB or not all(line.startswith(UNFILTERED) for line in lines):
        raise ValueError(f"to read {filename}, put the course's images.py beside the submission")
    return [list(zip(line[1::3], line[2::3], line[3::3])) for line in lines]


def save(img: Sequence[Sequence[Sequence[int]]], filename: str) -> None:
    lines = (UNFILTERED + bytes(value for pixel in row for value in pixel) for row in img)
    header = struct.pack(">II", len(img[0]), len(img)) + PLAIN_RGB
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(b"".join(lines))), (b"IEND", b"")]
    with open(filename, "wb") as file:
        file.write(SIGNATURE)
        for kind, data in chunks:
            checksum = zlib.crc32(kind + data)
            file.write(struct.pack(f">I4s{len(data)}sI", len(data), kind, data, checksum))


def read_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    offset = len(SIGNATURE)
    while offset < len(png):
        (length,) = struct.unpack_from(">I", png, offset)
        layout = struct.Struct(f">4x4s{length}s4x")
        kind, data = layout.unpack_from(png, offset)
        yield kind, data
        offset += layout.size
