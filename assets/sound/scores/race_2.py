"""The sunny race tune: G major, 44 bars of swung funk at 122.5 bpm.

Intro, verse, lift, chorus, break, organ solo, chorus. Horns lead, over slap bass and clav.
"""

from studio.arranger import Song

POCKET = {
    "Kick": "X..x .... ..X. .x.. | X..x ..x. ..X. ....",
    "Snare": ".... X..o .o.. X... | .... X..o .o.o X..o",
    "Hat": "Xoxo Xoxo Xox. Xoxo",
    "OpenHat": ".... .... ...x ....",
}
CARNIVAL = {
    "Kick": "X... X..x X... X...",
    "Snare": ".... X..o .... X...",
    "Clap": ".... X... .... X..x",
    "OpenHat": "..x.",
    "Shaker": "XoxX",
    "Cowbell": "X..x ..x. ..x. x...",
    "Conga": "..X. .xx. ..X. .x.x",
}
THUMB = "1-.1 8.o1 .o1- 5.8o | 1-.1 8.1- .o58 .5o8"
STRUT = "1-o8 .o1- 1.8o 5-8."
CHOPS = "x.oX .ox. oX.o x.Xo"

HOOK = """
    r:2 G5:1 A5:1 C6:2 E6:3 D6:3 C6:2 A5:2 | D6:3 A5:3 F#5:2 r:2 A5:1 B5:1 C6:2 A5:2 |
    r:2 F#5:1 A5:1 B5:2 D6:3 B5:3 A5:2 F#5:2 | B5:3 G#5:3 E5:2 r:2 E5:1 F#5:1 G#5:2 B5:2 |
    C6:2 r:1 C6:2 r:1 B5:2 A5:3 G5:3 E5:2 | Eb5:2 G5:2 Bb5:2 C6:4 Bb5:2 G5:2 A5:2 |"""


def rhythm_section(part, bass=THUMB):
    part.comp("Clav", CHOPS, lowest=59, pan=-0.45)
    part.bass(bass, patch="SlapBass")


def intro(song):
    part = song.section("G7 | C7 | G7 | C7 D7")
    riff = """
        G5:1 r:2 G5:1 r:2 F5:1 G5:1 r:8 | r:8 Bb5:1 A5:1 G5:1 E5:1 r:1 G5:3 |
        G5:1 r:2 G5:1 r:2 F5:1 G5:1 r:8 | r:2 E5:1 G5:1 Bb5:2 C6:1 r:1 D6:3 D6:1 r:4"""
    part.line("Horn", riff, 0.9, pan=0.2)
    part.line("Brass", riff, 1.1, octave=-1)
    rhythm_section(part)
    part.drums({**POCKET, "Cowbell": "X... x..."}, fill="XoXh")


def verse(song):
    """The horn calls, and the organ answers in its gaps."""
    part = song.section("G7 | C7 | G7 | C7 | Bm7 | E7 | Am7 | D7sus D7")
    call = "r:2 D5:1 E5:1 G5:2 r:1 Bb5:1 B5:2 G5:1 r:1 D6:3 B5:1 |"
    part.line("Horn", call + "C6:2 Bb5:1 G5:3 E5:1 G5:2 r:7 |" + call + """
        E6:2 D6:1 C6:3 G5:1 Bb5:2 r:7 |
        r:2 B5:1 r:1 B5:1 A5:2 F#5:2 A5:3 B5:2 D6:2 | B5:3 G#5:3 E5:2 r:8 |
        r:2 A5:1 r:1 A5:1 G5:2 E5:2 G5:3 A5:2 C6:2 | A5:3 G5:3 A5:2 F#5:3 r:5""")
    part.line("Organ", """
        r:16 | r:10 C6:1 Bb5:1 G5:1 Bb5:1 C6:2 | r:16 | r:10 G6:1 E6:1 D6:1 C6:1 Bb5:1 G5:1 |
        r:16 | r:9 E6:1 r:1 D6:1 B5:1 D6:1 E6:2 | r:16 | r:12 D6:1 C6:1 A5:1 F#5:1""", 0.85, pan=0.4)
    part.comp("Keys", "X--- ..x- .... ....", 0.9, pan=0.4)
    rhythm_section(part)
    part.drums({**POCKET, "Conga": ".... ..X. .... ..xx"}, fill="XoXX")


def lift(song):
    part = song.section("Em7 | Bm7 | Fmaj7 | D7sus")
    tune = """
        E5:3 G5:3 B5:6 A5:2 G5:2 | F#5:3 A5:3 D6:6 B5:2 A5:2 |
        A5:3 C6:3 E6:6 C6:2 A5:2 | D6:1 r:2 D6:1 r:2 D6:1 r:1 D6:4 r:4"""
    part.line("Horn", tune)
    part.harmony("Horn", tune, 0.5, pan=-0.5)
    part.comp("Organ", "X--- ---- ---- ---.", 0.35, pan=0.3)
    part.bass("1--1 --1- .o1o 8.5. |" * 3 + "1..1 ..1. 1--- ....", patch="SlapBass")
    part.drums({**POCKET, "Kick": "X..x ..x. X... ...."}, fill="X..X ..X. X.hh mmlf")


def chorus(song, chords, ending, fill):
    part = song.section("Cmaj7 | D7 | Bm7 | E7 | Am7 | Cm7 |" + chords)
    part.line("Horn", HOOK + ending)
    part.line("Brass", HOOK + ending, 0.9, octave=-1, pan=0.3)
    part.harmony("Horn", HOOK + ending, 0.45, pan=-0.5)
    part.comp("Organ", "x--- --.x -... x-..", 0.35, pan=0.4)
    rhythm_section(part, STRUT)
    part.drums(CARNIVAL, fill)
    return part


def first_chorus(song):
    chorus(song, "G/D D7 | G", "B5:3 G5:3 D5:2 F#5:2 A5:2 B5:1 A5:3 | G5:6 r:10", "X.hh .mlf")


def breakdown(song):
    """The bridge: bass and percussion alone, then a marimba, a minor third up."""
    part = song.section("Bb7 | Eb7 | Bb7 | C7 D7")
    part.line("Marimba", """
        r:16 | r:8 Bb4:1 Db5:1 Eb5:1 G5:2 Bb5:3 |
        D6:2 Bb5:1 F5:2 Ab5:1 Bb5:2 r:1 D6:2 F6:1 D6:2 Bb5:2 |
        E6:2 C6:1 G5:2 Bb5:1 C6:2 F#6:2 D6:1 A5:2 C6:1 D6:2""", 1.4, pan=-0.2)
    part.comp("Brass", "X... .... .... ..x.", 1.2, lowest=62)
    part.bass("1-o8 o18o 1.58 o8o5", 1.1, patch="SlapBass")
    hands = {patch: CARNIVAL[patch] for patch in ("Clap", "Shaker", "Cowbell", "Conga")}
    part.drums({**hands, "Kick": "X... .... ..x. ...."}, fill="oxXX")


def solo(song):
    part = song.section("G7 | C7 | G7 | C7 | Bm7 | E7 | Am7 | D7sus D7")
    part.line("Organ", """
        Bb5:1 B5:1 D6:2 G6:3 F6:1 D6:2 r:1 C6:1 Bb5:1 B5:1 G5:2 |
        r:2 G5:1 A5:1 C6:1 r:1 C6:1 D6:1 E6:3 C6:1 Bb5:2 G5:2 |
        D6:1 F6:1 G6:1 D6:1 F6:1 G6:1 D6:1 F6:1 G6:4 F6:1 D6:1 B5:2 |
        C6:3 Bb5:1 G5:2 E5:1 G5:3 r:3 G5:1 A5:1 Bb5:1 |
        B5:2 D6:1 F#6:3 E6:1 D6:1 B5:2 A5:1 B5:3 F#5:2 |
        G5:1 G#5:1 B5:1 D6:1 E6:4 r:1 E6:1 D6:1 B5:1 G#5:2 B5:2 |
        A5:1 C6:1 E6:1 G6:2 E6:1 C6:1 E6:2 C6:1 A5:1 C6:2 A5:1 G5:1 E5:1 |
        G5:1 A5:1 C6:1 D6:9 r:4""", 1.4)
    part.comp("Brass", ".... .... .... .... | X..x .... .... ..x-", 1.1, lowest=62, pan=0.3)
    part.comp("Keys", "X--- ..x- .... ....", 0.9, pan=0.4)
    rhythm_section(part)
    part.drums({**POCKET, "Shaker": "xoxo"}, fill="XoXh hmlf")


def last_chorus(song):
    """Stays on the dominant, so that the intro's riff is its last word."""
    ending = "B5:3 D6:3 F#6:2 E6:3 D6:3 B5:2 | C6:2 E6:2 C6:1 A5:3 D6:1 r:2 D6:1 r:4"
    part = chorus(song, "Bm7 E7 | Am7 D7", ending, "mlXX")
    part.arpeggio("0.12 .3.2", 0.5, lowest=71, patch="Marimba")


def compose():
    song = Song(tempo=122.5, swing=0.18)
    for section in (intro, verse, lift, first_chorus, breakdown, solo, last_chorus):
        section(song)
    return song


SOUND = compose().as_loop()
