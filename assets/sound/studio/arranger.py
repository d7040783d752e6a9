"""Lays written parts out in sections, and writes them as a Csound score."""

import itertools
import random

from . import master, notation
from .notation import BAR
from .sound import Sound

BAND = ("buses", "drums", "synths", "percussion", "players", "night", "circus", "desk")
TAIL_SECONDS = 6.0  # the reverb and the echo have died away by then
TUNE_QUALITY = 3.5  # Vorbis; the tunes are most of the room that the sounds take
ACCENTS = {"X": 1.0, "x": 0.72, "o": 0.4}
LOWEST_BASS = 31  # G1
TOMS = {"h": 55, "m": 50, "l": 45, "f": 41}


class Song:
    def __init__(self, tempo, swing=0.0):
        """`swing` is the part of a step by which every second sixteenth comes late."""
        self.tempo = tempo
        self.swing = swing
        self.sections = []
        self.events = []
        self._touch = random.Random(1)

    @property
    def steps(self):
        return sum(section.steps for section in self.sections)

    def section(self, chords):
        self.sections.append(Section(self, self.steps, notation.chords(chords)))
        return self.sections[-1]

    def play(self, patch, start, steps, level, pitch=0, pan=0.0):
        # No two strokes are quite as hard, or repeated notes sound like a machine gun.
        level *= 0.94 + 0.12 * self._touch.random()
        late = self.swing * (start % 2)
        self.events.append((patch, start + late, steps - late, level, pitch, pan))

    def as_loop(self):
        seconds = self._seconds(self.steps)
        return Sound(BAND, self._score(), seconds, master.music, TAIL_SECONDS, self.tempo,
                     TUNE_QUALITY)

    def as_jingle(self, seconds):
        return Sound(BAND, self._score(), seconds, master.one_shot, tempo=self.tempo)

    def _seconds(self, steps):
        return steps * 15 / self.tempo

    def _score(self):
        return "\n".join(
            f'i "{patch}" {self._seconds(start):.6f} {self._seconds(steps):.6f} '
            f"{level:.3f} {pitch} {pan:.2f}"
            for patch, start, steps, level, pitch, pan in self.events)


class Section:
    """A run of bars over one chord progression; each method adds a part to it."""

    def __init__(self, song, start, chords):
        self.song, self.start, self.chords = song, start, chords
        self.steps = chords[-1].start + chords[-1].steps

    def chord_at(self, step):
        return next(chord for chord in reversed(self.chords) if chord.start <= step)

    def line(self, patch, text, level=1.0, octave=0, pan=0.0):
        for note in notation.melody(text):
            # The gap lets one note's release end before the next is under way.
            self._play(patch, note.start, note.steps - 0.2, level, note.pitch + 12 * octave, pan)

    def harmony(self, patch, text, level=1.0, pan=0.0):
        """Shadows a melody's longer notes with the nearest chord tone a third or more below."""
        for note in notation.melody(text):
            if note.steps > 2:
                chord = self.chord_at(note.start + note.steps // 2)
                pitch = chord.voicing(note.pitch - 14)[-1]
                self._play(patch, note.start, note.steps - 0.2, level, pitch, pan)

    def pad(self, level=1.0, patch="Pad"):
        for chord in self.chords:
            for pitch in chord.voicing(57):
                self._play(patch, chord.start, chord.steps, level, pitch)

    def comp(self, patch, pattern, level=1.0, lowest=60, pan=0.0):
        for start, steps, mark in notation.rhythm(pattern, self.steps):
            # A stroke held across a change anticipates the new chord.
            voicing = self.chord_at(start + steps - 1).voicing(lowest)
            for spread, pitch in zip((-0.25, 0.25, 0.0), voicing):
                self._play(patch, start, steps - 0.3, level * ACCENTS[mark], pitch, pan + spread)

    def arpeggio(self, pattern, level=1.0, lowest=64, patch="Pluck"):
        """Digits count up through the chord from 0; the notes alternate left and right."""
        sides = itertools.cycle((-0.7, 0.7))
        for start, steps, mark in notation.rhythm(pattern, self.steps):
            octave, voice = divmod(int(mark), 3)
            pitch = self.chord_at(start).voicing(lowest)[voice] + 12 * octave
            accent = 1.0 if start % 4 == 0 else 0.75
            self._play(patch, start, steps * 0.8, level * accent, pitch, next(sides))

    def bass(self, pattern, level=1.0, patch="Bass"):
        """1 is the bass note, 8 its octave, 5 the chord's fifth, o a muted ghost note."""
        for start, steps, mark in notation.rhythm(pattern, self.steps):
            chord = self.chord_at(start)
            low = notation.at_or_above(LOWEST_BASS, chord.bass)
            fifth = notation.at_or_above(low, chord.tones[2])
            pitch = {"1": low, "o": low, "8": low + 12, "5": fifth}[mark]
            accent = {"1": 1.0, "o": 0.55}.get(mark, 0.85)
            self._play(patch, start, steps - 0.3, level * accent, pitch)

    def drums(self, groove, fill="", crash=True):
        """A groove maps patches to rhythms. A fill ends the section, replacing all but the kick.

        In a fill X, x and o are the snare, and h, m, l and f the toms from high to floor.
        """
        length = len(fill.replace(" ", ""))
        fill_start = self.steps - length
        for patch, pattern in groove.items():
            end = self.steps if patch == "Kick" else fill_start
            for start, _, mark in notation.rhythm(pattern, end):
                self._play(patch, start, 1, ACCENTS[mark])
        for start, _, mark in notation.rhythm(fill, length):
            if mark in TOMS:
                self._play("Tom", fill_start + start, 1, 1.0, TOMS[mark], (48 - TOMS[mark]) / 12)
            else:
                self._play("Snare", fill_start + start, 1, ACCENTS[mark])
        if crash:
            self._play("Cymbal", 0, 1, 1.0)

    def riser(self, bars):
        self._play("Riser", self.steps - bars * BAR, bars * BAR, 1.0)

    def _play(self, patch, start, *rest):
        self.song.play(patch, self.start + start, *rest)
