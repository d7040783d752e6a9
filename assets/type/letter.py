"""Print an SVG with each <text> element replaced by a path of the face.

usage: letter.py IN.svg

Layout is read from the element itself, never inherited: x, y, font-size (the cap height),
text-anchor, letter-spacing, textLength (which stretches the letters) and font-style ("normal" for
upright letters). Every other attribute passes to the path. The element holds plain text only.
"""

import functools
import html
import re
import sys
from pathlib import Path

from shapely import affinity
from shapely.ops import unary_union

import face
from shapes import rings

TEXT = re.compile(r"<text(\s[^>]*)?(?<!/)>(.*?)</text>", re.DOTALL)
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*("[^"]*"|'[^']*')""")
ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
LAYOUT = {
    "x": "0",
    "y": "0",
    "font-size": "16",
    "font-style": "italic",
    "letter-spacing": "0",
    "text-anchor": "start",
    "textLength": "0",
}

load_face = functools.cache(face.load)


def outline(text: str, layout: dict[str, str]) -> str:
    """Return the path data of one line of text."""
    glyphs = load_face(0 if layout["font-style"] == "normal" else face.SLANT)
    scale = float(layout["font-size"]) / face.CAP_HEIGHT
    spacing = float(layout["letter-spacing"]) / scale
    inks = []
    pen = 0.0
    for character in text:
        glyph = glyphs.get(character, glyphs[face.MISSING])
        inks.append(affinity.translate(glyph.ink, pen))
        pen += glyph.advance + spacing
    if not inks:
        return ""

    natural = pen - spacing
    width = float(layout["textLength"]) or natural * scale
    left = float(layout["x"]) - width * ANCHORS[layout["text-anchor"]]
    matrix = [width / natural, 0, 0, -scale, left, float(layout["y"])]
    ink = affinity.affine_transform(unary_union(inks), matrix)
    return "".join(
        "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in ring[:-1]) + "Z" for ring in rings(ink)
    )


def replace(element: re.Match[str]) -> str:
    """Return the <path> that stands for a <text> element."""
    if "<" in element[2]:
        raise ValueError("<text> may hold plain text only")
    quoted = dict(ATTRIBUTE.findall(element[1] or ""))
    layout = {name: quoted[name][1:-1] if name in quoted else LAYOUT[name] for name in LAYOUT}
    kept = "".join(f" {name}={value}" for name, value in quoted.items() if name not in LAYOUT)
    path = outline(html.unescape(element[2].strip()), layout)
    return f'<path{kept} fill-rule="evenodd" d="{path}"/>'


def main() -> None:
    """Letter the file named on the command line."""
    if len(sys.argv) != 2:
        sys.exit("usage: letter.py IN.svg")
    try:
        lettered = TEXT.sub(replace, Path(sys.argv[1]).read_bytes().decode("utf-8"))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
    sys.stdout.buffer.write(lettered.encode("utf-8"))


if __name__ == "__main__":
    main()
