"""Reads written music. Time is counted in steps (sixteenth notes), and `|` ends a bar.

melody   "A4:2 F#5:6 r:8 | E5:16 | -:4 r:12"   pitch:steps; r rests; - ties to the note before
chords   "Dmaj7 | Em7 A/C#"                    the chords of a bar share it equally
rhythm   "X--. x.o. ...."                      one mark a step; - holds; . rests; it repeats
"""

import re
from typing import NamedTuple

BAR = 16
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "7sus": (0, 5, 7, 10),
    "m7b5": (0, 3, 6, 10),
}


class Note(NamedTuple):
    start: int
    steps: int
    pitch: int  # MIDI number


class Chord(NamedTuple):
    start: int
    steps: int
    tones: tuple  # pitch classes, root first
    bass: int

    def voicing(self, lowest):
        """Three notes in the octave above `lowest`.

        Keeping every chord in one window moves each voice by the smallest step. A seventh
        chord leaves its root to the bass, which avoids a cluster.
        """
        return sorted(at_or_above(lowest, tone) for tone in self.tones[-3:])


def at_or_above(lowest, tone):
    return lowest + (tone - lowest) % 12


def melody(text):
    notes, now = [], 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, steps = word.split(":")
            steps = int(steps)
            if name == "-":
                notes[-1] = notes[-1]._replace(steps=notes[-1].steps + steps)
            elif name != "r":
                notes.append(Note(now, steps, _tone(name[:-1]) + 12 * (int(name[-1]) + 1)))
            now += steps
        if now != number * BAR:
            raise ValueError(f"this bar is not {BAR} steps long: {bar.strip()}")
    return notes


def chords(text):
    result = []
    for number, bar in enumerate(text.split("|")):
        names = bar.split()
        steps = BAR // len(names)
        for index, name in enumerate(names):
            root, quality, bass = re.fullmatch(r"([A-G][#b]?)([^/]*)/?(.*)", name).groups()
            tones = tuple((_tone(root) + interval) % 12 for interval in QUALITIES[quality])
            result.append(Chord(number * BAR + index * steps, steps, tones, _tone(bass or root)))
    return result


def rhythm(text, length):
    """(start, steps, mark) for each stroke of a pattern repeated over `length` steps."""
    marks = re.sub(r"[\s|]", "", text)
    if len(marks) % 4:
        raise ValueError(f"this rhythm is not a whole number of beats: {text}")
    strokes = re.finditer(r"[^.-]-*", (marks * length)[:length])
    return [(stroke.start(), len(stroke[0]), stroke[0][0]) for stroke in strokes]


def _tone(name):
    return LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")
