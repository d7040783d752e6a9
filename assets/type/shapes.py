"""The geometry that glyphs are drawn with: rounded outlines and strokes of a broad pen."""

import math
from typing import NamedTuple

from shapely import affinity
from shapely.geometry import CAP_STYLE, JOIN_STYLE, LinearRing, LineString
from shapely.geometry.base import BaseGeometry

ARC_STEPS = 12

Point = tuple[float, float]


class Corner(NamedTuple):
    """A point of an outline, and the radius that rounds it."""

    x: float
    y: float
    radius: float = 0.0


class Pen(NamedTuple):
    """The thickness of upright and of level strokes."""

    stem: float
    bar: float


def _arc(before: Corner, corner: Corner, after: Corner) -> list[Point]:
    """Return the circular arc that replaces a corner."""
    heading = math.atan2(corner.y - before.y, corner.x - before.x)
    turn = math.remainder(math.atan2(after.y - corner.y, after.x - corner.x) - heading, math.tau)
    radius = math.copysign(corner.radius, turn)
    reach = radius * math.tan(turn / 2)
    x = corner.x - reach * math.cos(heading) - radius * math.sin(heading)
    y = corner.y - reach * math.sin(heading) + radius * math.cos(heading)
    angles = (heading + turn * step / ARC_STEPS for step in range(ARC_STEPS + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def rounded(corners: list[Corner]) -> list[Point]:
    """Return the points of an outline with its corners rounded."""
    points: list[Point] = []
    for index, corner in enumerate(corners):
        if corner.radius:
            points += _arc(corners[index - 1], corner, corners[(index + 1) % len(corners)])
        else:
            points.append((corner.x, corner.y))
    return points


def stroke(corners: list[Corner], pen: Pen, closed: bool) -> BaseGeometry:
    """Return the ink of a stroke, drawn in a space stretched so that the pen is round."""
    stretch = pen.stem / pen.bar
    points = rounded([corner._replace(y=corner.y * stretch) for corner in corners])
    path = LinearRing(points) if closed else LineString(points)
    ink = path.buffer(pen.stem / 2, cap_style=CAP_STYLE.flat, join_style=JOIN_STYLE.mitre)
    return affinity.scale(ink, 1, 1 / stretch, origin=(0, 0))


def rings(ink: BaseGeometry) -> list[list[Point]]:
    """Return every outer and inner contour; each ends with its first point."""
    if ink.is_empty:
        return []
    polygons = getattr(ink, "geoms", [ink])
    return [list(ring.coords) for part in polygons for ring in (part.exterior, *part.interiors)]
