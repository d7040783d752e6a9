"""Read racing.glyphs into finished glyphs: accents composed, spaced and slanted."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from shapely import affinity
from shapely.geometry import Polygon, box
from shapely.geometry.base import BaseGeometry

from shapes import Corner, Pen, rounded, stroke

SOURCE = Path(__file__).with_name("racing.glyphs")
CAP_HEIGHT = 100
X_HEIGHT = 78
MARK_GAP = 10
SLANT = 0.19
CEDILLA = "\u0327"
MISSING = "\ufffd"
REPERTOIRE = [
    *map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2190, 0x2194)]),
    *"–—‘’“”„…€",
    MISSING,
]
UPRIGHT = "←↑→↓" + MISSING


class Glyph(NamedTuple):
    """Ink relative to the pen, with y upwards, and how far the pen then moves."""

    ink: BaseGeometry
    advance: float


def _character(name: str) -> str:
    return chr(int(name[2:], 16)) if name.startswith("U+") else name


def _corners(words: list[str]) -> list[Corner]:
    return [Corner(*map(float, re.split("[,~]", word))) for word in words]


def _draw(parts: list[str], pen: Pen, drawings: dict[str, BaseGeometry]) -> BaseGeometry:
    """Apply the parts of one glyph in order."""
    ink: BaseGeometry = Polygon()
    for part in parts:
        match part.split():
            case ["pen", stem, bar]:
                pen = Pen(float(stem), float(bar))
            case [("line" | "loop") as kind, *points]:
                ink = ink.union(stroke(_corners(points), pen, closed=kind == "loop"))
            case ["fill", *points]:
                ink = ink.union(Polygon(rounded(_corners(points))))
            case ["cut", *points]:
                ink = ink.difference(Polygon(rounded(_corners(points))))
            case ["box", *points]:
                low, high = _corners(points)
                ink = ink.union(box(low.x, low.y, high.x, high.y))
            case ["use", name, point, *scale]:
                (at,) = _corners([point])
                size = float(scale[0]) if scale else 1.0
                matrix = [size, 0, 0, size, at.x, at.y]
                ink = ink.union(affinity.affine_transform(drawings[_character(name)], matrix))
            case ["turn", degrees]:
                ink = affinity.rotate(ink, float(degrees))
            case ["mirror"]:
                ink = affinity.scale(ink, -1, 1)
            case _:
                raise ValueError(f"{SOURCE.name}: unknown part '{part}'")
    return ink


def _space(ink: BaseGeometry, spacing: list[str]) -> Glyph:
    """Place a drawing between its side bearings, or in the middle of a fixed advance."""
    start, _, end, _ = (0, 0, 0, 0) if ink.is_empty else ink.bounds
    if spacing[0].startswith("="):
        left = right = (float(spacing[0][1:]) - (end - start)) / 2
    else:
        left, right = map(float, spacing)
    return Glyph(affinity.translate(ink, left - start), left + end - start + right)


def _read() -> dict[str, Glyph]:
    """Return the upright glyphs that the source lists."""
    drawings: dict[str, BaseGeometry] = {}
    glyphs: dict[str, Glyph] = {}
    pen = Pen(1, 1)
    for line in re.sub(r"\n +", " ", SOURCE.read_text(encoding="utf-8")).splitlines():
        if not line or line.startswith("#"):
            continue
        head, *parts = line.split(" | ")
        name, *numbers = head.split()
        if name == "pen":
            pen = Pen(*map(float, numbers))
        else:
            character = _character(name)
            drawings[character] = _draw(parts, pen, drawings)
            glyphs[character] = _space(drawings[character], numbers)
    return glyphs


def _compose(character: str, glyphs: dict[str, Glyph]) -> Glyph:
    """Centre a mark over or under its base letter."""
    letter, mark = unicodedata.normalize("NFD", character)
    base, accent = glyphs["ı" if letter == "i" else letter], glyphs[mark]
    rise = 0 if mark == CEDILLA else MARK_GAP + (CAP_HEIGHT if letter.isupper() else X_HEIGHT)
    placed = affinity.translate(accent.ink, (base.advance - accent.advance) / 2, rise)
    return Glyph(base.ink.union(placed), base.advance)


def load(slant: float = SLANT) -> dict[str, Glyph]:
    """Return the whole repertoire, leaning about half the cap height."""
    glyphs = _read()
    face: dict[str, Glyph] = {}
    for character in REPERTOIRE:
        ink, advance = glyphs.get(character) or _compose(character, glyphs)
        lean = 0 if character in UPRIGHT else slant
        ink = affinity.affine_transform(ink, [1, lean, 0, 1, -lean * CAP_HEIGHT / 2, 0])
        face[character] = Glyph(ink.simplify(0.01), advance)
    return face
