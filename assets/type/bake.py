"""Bake the face into data/type/racing.png, a signed-distance atlas, and racing.json."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry

import face
from shapes import rings

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "type"
CAP_HEIGHT = 56
SPREAD = 8
ATLAS_WIDTH = 1024


@dataclass
class Cell:
    """One glyph's entry in racing.json, in pixels."""

    code: int
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    left: int = 0
    top: int = 0
    advance: float = 0.0


def measure(character: str, ink: BaseGeometry, advance: float) -> Cell:
    """Return the cell that holds the ink and its margin."""
    cell = Cell(ord(character), advance=round(advance, 2))
    if not ink.is_empty:
        left, bottom, right, top = (round(edge, 6) for edge in ink.bounds)
        cell.left = math.floor(left) - SPREAD
        cell.top = math.ceil(top) + SPREAD
        cell.width = math.ceil(right) + SPREAD - cell.left
        cell.height = cell.top - (math.floor(bottom) - SPREAD)
    return cell


def pack(cells: list[Cell]) -> int:
    """Place the cells on shelves, tallest first, and return the height used."""
    x = y = bottom = 0
    for cell in sorted(cells, key=lambda cell: -cell.height):
        if x + cell.width > ATLAS_WIDTH:
            x, y = 0, bottom
        cell.x, cell.y = x, y
        x += cell.width
        bottom = max(bottom, y + cell.height)
    return bottom


def distances(ink: BaseGeometry, cell: Cell) -> np.ndarray:
    """Return the exact distance from each pixel centre to the outline, positive inside."""
    x, y = np.meshgrid(
        cell.left + 0.5 + np.arange(cell.width), cell.top - 0.5 - np.arange(cell.height)
    )
    nearest = np.full(x.shape, np.inf)
    inside = np.zeros(x.shape, dtype=bool)
    for ring in rings(ink):
        for (x0, y0), (x1, y1) in zip(ring, ring[1:]):
            dx, dy = x1 - x0, y1 - y0
            along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - x0 - along * dx, y - y0 - along * dy))
            if dy:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * dx / dy)
    return np.where(inside, nearest, -nearest)


def metrics(cells: list[Cell]) -> str:
    """Return the text of racing.json, one glyph a line."""
    glyphs = ",\n".join(f"    {{ {json.dumps(vars(cell))[1:-1]} }}" for cell in cells)
    return (
        f'{{\n  "format": 1,\n  "cap_height": {CAP_HEIGHT},\n  "spread": {SPREAD},\n'
        f'  "glyphs": [\n{glyphs}\n  ]\n}}\n'
    )


def main() -> None:
    """Write the atlas and its metrics."""
    scale = CAP_HEIGHT / face.CAP_HEIGHT
    cells: list[Cell] = []
    inked: list[tuple[Cell, BaseGeometry]] = []
    for character, glyph in face.load().items():
        ink = affinity.scale(glyph.ink, scale, scale, origin=(0, 0))
        cells.append(measure(character, ink, glyph.advance * scale))
        if not ink.is_empty:
            inked.append((cells[-1], ink))

    atlas = np.zeros((pack([cell for cell, _ in inked]), ATLAS_WIDTH), dtype=np.uint8)
    for cell, ink in inked:
        values = np.clip(np.rint(127.5 + 127.5 * distances(ink, cell) / SPREAD), 0, 255)
        atlas[cell.y : cell.y + cell.height, cell.x : cell.x + cell.width] = values

    OUTPUT.mkdir(parents=True, exist_ok=True)
    Image.fromarray(atlas).save(OUTPUT / "racing.png")
    (OUTPUT / "racing.json").write_text(metrics(cells), encoding="utf-8")


if __name__ == "__main__":
    main()
