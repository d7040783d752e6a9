"""The menu tune: F major, 20 bars of a lazy bossa at 90 bpm. Intro, theme, bridge, reprise."""

from studio.arranger import Song

SWAY = {
    "SoftKick": "X..o x..o",
    "Rim": "x..x ..x. ..x. .x..",
    "Shaker": "Xoxo xoXo",
}
BOSSA_BASS = "1--o 5--. 1--o 5-8."
BOSSA_KEYS = "X--. x-.. x-.x --o."

OPENING = """
    r:2 C5:2 E5:2 G5:2 A5:6 G5:2 | Bb5:3 G5:3 E5:2 G5:4 E5:2 C#5:2 |
    F5:6 E5:2 D5:2 A4:4 r:2 |"""


def intro(song):
    part = song.section("Fmaj7 | Gm7 C7sus")
    part.line("Marimba", """
        F5:3 A5:3 C6:2 E6:3 C6:3 A5:2 | Bb5:3 F5:3 D5:2 F5:2 G5:1 Bb5:3 G5:2""", pan=0.3)
    part.comp("Keys", BOSSA_KEYS, lowest=55, pan=-0.35)
    part.pad(0.5)
    part.bass(BOSSA_BASS, patch="RoundBass")
    part.drums({"SoftKick": "X... ....", "Shaker": SWAY["Shaker"]}, crash=False)


def theme(song):
    part = song.section("Fmaj7 | Em7b5 A7 | Dm7 | Cm7 F7 | Bbmaj7 | Am7 D7 | Gm7 | C7sus C7")
    part.line("Flute", OPENING + """
        r:2 Eb5:2 G5:2 Bb5:2 A5:3 F5:3 Eb5:2 |
        D5:6 F5:2 A5:6 F5:2 | G5:3 E5:3 C5:2 F#5:4 A5:2 C6:2 |
        Bb5:6 A5:2 F5:2 D5:4 F5:2 | G5:10 r:6""")
    part.line("Marimba", """
        r:16 | r:16 | r:11 D5:1 F5:1 A5:1 C6:2 | Bb5:2 r:14 |
        r:16 | r:16 | r:16 | r:8 E5:1 G5:1 Bb5:2 C6:2 E6:2""", 0.8, pan=0.5)
    part.comp("Keys", BOSSA_KEYS, lowest=55, pan=-0.35)
    part.pad(0.4)
    part.bass(BOSSA_BASS, patch="RoundBass")
    part.drums(SWAY, crash=False)


def bridge(song):
    """The marimba takes the tune a minor third away, and the flute holds a line beneath it."""
    part = song.section("Bbm7 | Eb7 | Abmaj7 | Gm7 C7")
    tune = """
        Db6:3 C6:1 Bb5:2 F5:4 Ab5:2 Bb5:2 C6:2 | Db6:3 Bb5:3 G5:4 Eb5:2 F5:2 G5:2 |
        C6:3 Bb5:1 Ab5:2 Eb5:4 G5:2 Ab5:2 C6:2 | D6:3 Bb5:3 F5:2 E5:3 G5:3 Bb5:2"""
    part.line("Marimba", tune, 1.3, pan=0.2)
    part.line("Bell", tune, 0.45, pan=-0.2)
    part.line("Flute", "Ab4:8 Db5:8 | Bb4:8 G4:8 | Ab4:8 C5:8 | Bb4:14 r:2", 0.55, pan=-0.4)
    part.comp("Keys", "X--- --x- ---- x-..", lowest=55, pan=-0.35)
    part.pad(0.8)
    part.bass("1--- --5- 1--- 8-5.", patch="RoundBass")
    part.drums({**SWAY, "Conga": "..X. .xx. ..X. x..o"}, crash=False)


def reprise(song):
    """The theme reaches higher, then sinks through a minor chord to the intro's F."""
    part = song.section("Fmaj7 | Em7b5 A7 | Dm7 | Bbmaj7 Bbm7 | Am7 D7 | Gm7 C7")
    tune = OPENING + """
        r:2 F5:2 A5:2 D6:2 Db6:4 Bb5:2 Ab5:2 |
        C6:3 A5:3 E5:2 F#5:3 A5:3 D5:2 | Bb5:3 A5:1 G5:2 D5:2 E5:4 G5:4"""
    part.line("Flute", tune)
    part.harmony("Flute", tune, 0.45, pan=-0.5)
    part.arpeggio("0.12 .1.2 3.21 .2.1", 0.5, lowest=60, patch="Marimba")
    part.comp("Keys", BOSSA_KEYS, lowest=55, pan=-0.35)
    part.pad(0.6)
    part.bass(BOSSA_BASS, patch="RoundBass")
    part.drums({**SWAY, "Conga": ".... ..X. .... ..xx"}, crash=False)


def compose():
    song = Song(tempo=90, swing=0.14)
    for section in (intro, theme, bridge, reprise):
        section(song)
    return song


SOUND = compose().as_loop()
