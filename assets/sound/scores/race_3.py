"""The night race tune: B minor, 48 bars at 131.25 bpm.

Intro, two verses, chorus, drumless bridge, build, chorus. Long notes float over a sequencer that
runs in sixteenths.
"""

from studio.arranger import Song

CRUISE = {"Kick": "X...", "GatedSnare": ".... X...", "Hat": "ooXo"}
CHASE = {**CRUISE, "Hat": "xo.o", "OpenHat": "..X.", "Shaker": "xoxx"}
SEQUENCE = "1111 1181 1111 1815"
GALLOP = "1181 1181 1181 8158"
THREES = "0230 2302 3023 0432"  # groups of three against the beat

THEME = """
    F#5:10 B4:2 C#5:2 D5:2 | C#5:6 D5:2 B4:6 r:2 |
    F#5:10 B4:2 D5:2 G5:2 | F#5:6 G5:2 D5:6 r:2 |
    G5:10 E5:2 G5:2 B5:2 | A5:6 G5:2 E5:4 G5:4 |"""
HOOK = """
    B5:4 B5:2 A5:2 B5:4 D6:4 | C#6:6 A5:2 E5:8 |
    A5:4 A5:2 F#5:2 A5:4 C#6:4 | D6:6 C#6:2 B5:6 r:2 |
    B5:4 B5:2 G5:2 B5:4 E6:4 | D6:6 A5:2 F#5:4 A5:4 |"""


def intro(song):
    part = song.section("Bm | Bm | G/B | A/B")
    part.line("Bell", "B5:12 F#6:4 | D6:16 | B5:12 G6:4 | E6:8 C#6:8", 0.8, pan=0.3)
    part.arpeggio(THREES, 1.2, lowest=59, patch="Spark")
    part.pad(0.8, "Haze")
    part.bass(SEQUENCE, patch="Motor")
    part.drums({"Kick": "X...", "Hat": "..x."}, fill="h.hm .ml.")


def verse(song, chords, ending):
    part = song.section("Bm | Bm | Gmaj7 | Gmaj7 | Em7 | Em7 |" + chords)
    part.line("Ghost", THEME + ending)
    part.pad(0.8, "Haze")
    part.bass(SEQUENCE, patch="Motor")
    return part


def first_verse(song):
    part = verse(song, "F#7sus | F#m7", "F#5:12 E5:4 | C#5:10 r:6")
    part.arpeggio("0..2 ..3. .2.. 1.2.", 0.9, lowest=59, patch="Spark")
    part.drums(CRUISE, fill="m.ll")


def second_verse(song):
    """A bell shadows the theme, which now climbs out through the leading note."""
    part = verse(song, "F#7sus | F#7", "F#5:8 B5:8 | A#5:8 C#6:4 r:4")
    part.line("Bell", """
        r:4 B5:4 F#6:8 | r:10 F#6:2 E6:2 D6:2 | r:4 B5:4 G6:8 | r:10 B6:2 A6:2 F#6:2 |
        r:4 B5:4 E6:8 | r:16 | r:4 C#6:4 E6:8 | F#6:8 r:8""", 0.7, pan=0.5)
    part.arpeggio(THREES, lowest=59, patch="Spark")
    part.drums({**CRUISE, "Shaker": "xoxx"}, fill="hh.m m.lf")
    part.riser(2)


def chorus(song, chords, ending):
    part = song.section("G | A | F#m7 | Bm | Em7 | D/F# |" + chords)
    part.line("Neon", HOOK + ending)
    part.harmony("Neon", HOOK + ending, 0.4, pan=-0.4)
    part.arpeggio("0123 4123 5123 4321", lowest=62, patch="Spark")
    part.pad(1.1, "Haze")
    part.bass(GALLOP, patch="Motor")
    part.drums(CHASE, fill="hhmm llff")
    return part


def first_chorus(song):
    chorus(song, "G A | Bm", "B5:4 G5:4 A5:4 C#6:4 | B5:12 r:4")


def bridge(song):
    """The drums drop to a heartbeat, and C major darkens the mode to Phrygian."""
    part = song.section("Bm | Cmaj7 | Bm | Cmaj7 | Em7 | Gmaj7 | Cmaj7 | F#7")
    tune = """
        D6:6 B5:6 F#5:4 | G5:6 B5:6 E6:4 | D6:6 F#6:6 D6:4 | E6:12 r:4 |
        G6:6 E6:6 B5:4 | F#6:6 D6:6 B5:4 | E6:6 C6:6 G5:4 | A#5:8 C#6:8"""
    part.line("Bell", tune, 1.1, pan=0.2)
    part.line("Ghost", tune, 0.55, octave=-1, pan=-0.3)
    part.arpeggio("0.2. 1.3.", lowest=59, patch="Spark")
    part.pad(1.4, "Haze")
    part.bass("1-1- 1-1-", 0.65, patch="Motor")
    part.drums({"Kick": "x..o .... .... ....", "Rim": ".... .... X... ...."})


def build(song):
    part = song.section("Em7 | F#m7 | G | F#7sus F#7")
    part.line("Neon", """
        E5:3 E5:3 G5:2 E5:3 E5:3 B5:2 | F#5:3 F#5:3 A5:2 F#5:3 F#5:3 C#6:2 |
        G5:3 G5:3 B5:2 G5:3 G5:3 D6:2 | C#6:8 A#5:4 r:4""", 0.85)
    part.arpeggio(THREES, 1.1, lowest=62, patch="Spark")
    part.pad(1.0, "Haze")
    part.bass("1111", patch="Motor")
    part.drums({"Kick": "X...", "Hat": "ooXo"}, fill="o... o... o.o. o.o. oooo xxxx xxXX X...")
    part.riser(4)


def last_chorus(song):
    """Ends on the dominant, which the intro's pedal B resolves."""
    ending = "B5:4 D6:4 G6:4 F#6:2 E6:2 | F#6:8 C#6:4 A#5:4"
    part = chorus(song, "Gmaj7 | F#7sus F#7", ending)
    part.line("Ghost", HOOK + ending, 0.5, octave=-1, pan=0.4)
    part.comp("Brass", "X-.x -.x- .... ....", 0.7, pan=-0.3)


def compose():
    song = Song(tempo=131.25)
    for section in (intro, first_verse, second_verse, first_chorus, bridge, build, last_chorus):
        section(song)
    return song


SOUND = compose().as_loop()
