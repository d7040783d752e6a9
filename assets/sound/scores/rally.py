"""The gem rally's tune: C major, 52 bars of cartoon chase at 175 bpm.

Intro, theme twice, trio, tiptoe, stop-time break, theme. A xylophone and a horn chase each other
over an oom-pah band. The melody mostly keeps below the gems, which ring from C6 upwards.
"""

from studio.arranger import Song

GALLOP = {
    "Kick": "X... x...",
    "Snare": "..o. ..x. ..o. ..xo",
    "Hat": "x.Xo",
}
STAMPEDE = {**GALLOP, "Clap": ".... x...", "WoodBlock": "X.xx X.x. X.xx X.x."}
STROLL = {"Kick": "X... ..x. X... ....", "Snare": ".... X...", "OpenHat": "..x.", "Shaker": "x.xo"}
OOM = "1-.. 5-.. 1-.. 5-.. | 1-.. 5-.. 1-8. 5-1."
PAH = "..X. ..x."

THEME = """
    G5:2 F#5:1 G5:1 E5:2 C5:2 G5:2 r:2 C6:4 | B5:2 C6:2 G5:2 E5:2 G5:6 r:2 |
    A5:2 G#5:1 A5:1 F5:2 C5:2 A5:2 r:2 C6:4 | G5:2 A5:2 G5:2 E5:2 C5:6 r:2 |"""
QUESTION = """
    D5:2 E5:1 F5:1 A5:2 F5:2 D5:2 F5:2 A5:4 | G5:2 E5:2 C5:2 E5:2 A5:3 G5:3 E5:2 |
    F#5:2 A5:2 D5:2 F#5:2 A5:2 C6:2 B5:2 A5:2 | G5:2 r:2 G5:2 r:2 G4:2 r:6"""
ANSWER = """
    A5:2 G#5:1 A5:1 C6:2 A5:2 F#5:2 A5:2 C6:4 | E6:3 C6:3 G5:2 A5:3 G5:3 E5:2 |
    F5:2 A5:2 D5:2 F5:2 G5:2 F5:2 D5:2 B4:2 | C5:2 r:2 G5:2 r:2 C6:2 r:6"""
OPEN_CHORDS = "C | C | F | C | Dm | C A7 | D7 | G7"
CLOSED_CHORDS = "C | C | F | C | F D7 | C A7 | Dm G7 | C"


def oom_pah(part, patch="Organ"):
    part.bass(OOM, patch="Tuba")
    part.comp(patch, PAH, 0.85, lowest=57, pan=-0.3)


def intro(song):
    """The band winds itself up by semitones."""
    part = song.section("C | C A7 | D7 | G7")
    part.line("Xylophone", """
        C6:1 B5:1 C6:1 B5:1 C6:2 G5:2 E5:2 G5:2 C5:4 |
        C6:1 B5:1 C6:1 B5:1 C6:2 G5:2 E5:2 G5:2 C#5:4 |
        D5:1 D#5:1 E5:1 F5:1 F#5:2 A5:2 F#5:1 G5:1 G#5:1 A5:1 C6:2 A5:2 | B5:2 r:2 G5:2 r:10""",
              1.1, pan=0.2)
    part.comp("Brass", "X-.. .... .... x-.. | X-.. .... .... x-.. |"
                       "X-.. .... X-.. .... | X-.. X-.. .... ....")
    part.line("Swoop", "r:16 | r:16 | r:16 | r:8 G6:8")
    oom_pah(part)
    part.drums(GALLOP, fill="xoxx")


def first_theme(song):
    part = song.section(OPEN_CHORDS)
    part.line("Xylophone", THEME + QUESTION, 1.1, pan=0.2)
    part.line("Flute", THEME + QUESTION, 0.8, pan=-0.15)
    part.line("Horn", """
        r:16 | r:10 E4:2 G4:2 Bb4:2 | A4:4 r:12 | r:10 G4:2 F4:2 E4:2 |
        D4:4 r:12 | r:16 | r:16 | r:10 D4:2 E4:2 F4:2""", 0.7, pan=0.5)
    oom_pah(part)
    part.drums(GALLOP, fill="hhml")


def second_theme(song):
    """The horn takes the tune, and the xylophone runs after it through the gaps."""
    part = song.section(CLOSED_CHORDS)
    part.line("Horn", THEME + ANSWER)
    part.harmony("Horn", THEME + ANSWER, 0.45, pan=-0.5)
    part.line("Xylophone", """
        r:16 | r:8 C6:1 B5:1 C6:1 D6:1 E6:2 C6:2 | r:16 | r:8 E6:1 D6:1 C6:1 A5:1 G5:2 E5:2 |
        r:16 | r:16 | r:16 | r:10 C5:1 D5:1 E5:1 F5:1 G5:1 G#5:1""", pan=0.45)
    oom_pah(part)
    part.drums(STAMPEDE, fill="X.xx")


def trio(song):
    """The B section: long notes at last, starting from the subdominant."""
    part = song.section("F | G7 | Em | Am | F | Fm | C A7 | D7 E7")
    tune = """
        A5:6 G5:2 A5:4 C6:4 | B5:6 A5:2 G5:4 D5:4 | G5:6 F#5:2 G5:4 B5:4 | A5:6 G5:2 E5:6 r:2 |
        A5:6 G5:2 A5:4 C6:4 | D6:6 C6:2 Ab5:4 F5:4 | G5:4 C6:4 C#6:4 A5:4 | D6:4 A5:4 B5:4 G#5:4"""
    part.line("Lead", tune, 0.95)
    part.harmony("Horn", tune, 0.45, pan=0.5)
    part.arpeggio("0.12 3.21", 0.6, lowest=60, patch="Marimba")
    part.pad(0.8)
    part.bass("1--. ..1. 5--. 8-5.", patch="Tuba")
    part.drums(STROLL, fill="hhmm llff")


def tiptoe(song):
    """The theme sneaks by in A minor, with the law close behind."""
    part = song.section("Am | Am | Dm | Am | Dm | Am | B7 | E7")
    tune = """
        E5:2 D#5:1 E5:1 C5:2 A4:2 E5:2 r:2 A5:2 r:2 | G#5:2 A5:2 E5:2 C5:2 E5:2 r:6 |
        F5:2 E5:1 F5:1 D5:2 A4:2 F5:2 r:2 A5:2 r:2 | E5:2 F5:2 E5:2 C5:2 A4:2 r:6 |
        D5:2 r:2 F5:2 r:2 A5:2 G#5:2 A5:2 F5:2 | C5:2 r:2 E5:2 r:2 A5:2 G#5:2 A5:2 E5:2 |
        D#5:2 F#5:2 B4:2 D#5:2 F#5:2 A5:2 G5:2 F#5:2 | E5:2 r:2 G#5:2 r:2 B5:2 r:6"""
    part.line("Marimba", tune, 1.2, pan=-0.2)
    part.line("Clav", tune, 1.3, octave=-1, pan=0.3)
    part.line("Horn", """
        r:16 | r:10 A4:2 E4:2 r:2 | r:16 | r:10 A4:2 E4:2 r:2 |
        r:16 | r:16 | r:16 | r:10 E4:2 F#4:2 G#4:2""", 0.8, pan=0.5)
    part.comp("Pluck", PAH, 0.9, lowest=57, pan=-0.4)
    part.bass("1-.. 5-..", 0.95, patch="Tuba")
    part.drums({"Kick": "x... ....", "WoodBlock": "..X. ..x.", "Shaker": "x.xo"}, fill="ooxx",
               crash=False)


def stop_time(song):
    """The xylophone shows off between the band's blows, round the circle of fifths to C."""
    part = song.section("A7 | A7 | D7 | D7 | G7 | C A7 | D7 | G7")
    part.line("Xylophone", """
        A5:2 G#5:1 A5:1 E5:1 C#5:1 E5:1 G5:1 A5:2 C#6:2 E6:4 |
        E6:1 D6:1 C#6:1 B5:1 A5:1 G5:1 F#5:1 E5:1 C#5:2 E5:2 A4:4 |
        D5:2 C#5:1 D5:1 F#5:1 D5:1 F#5:1 A5:1 C6:2 A5:2 D6:4 |
        D6:1 C6:1 B5:1 A5:1 G5:1 F#5:1 E5:1 D5:1 F#5:2 A5:2 D5:4 |
        G5:1 F5:1 D5:1 G5:1 F5:1 D5:1 G5:1 F5:1 B5:2 G5:2 D6:2 B5:2 |
        C6:1 G5:1 E5:1 C6:1 G5:1 E5:1 C6:2 C#6:1 A5:1 E5:1 C#6:1 A5:1 E5:1 C#6:2 |
        D5:1 D#5:1 E5:1 F5:1 F#5:1 G5:1 G#5:1 A5:1 C6:2 A5:2 F#5:2 A5:2 | G5:2 B5:2 D6:2 r:10""",
              1.3, pan=0.15)
    stops = "X-.. .... .... X-.. | X-.. .... X-.. X-.. |" * 2
    blows = stops + "X-.. X-.. X-.. X-.. |" * 3 + "X-X- X-.. .... ...."
    part.comp("Brass", blows, 1.2, lowest=57)
    part.bass(blows.replace("X", "1"), patch="Tuba")
    part.line("Swoop", "r:16 |" * 7 + "r:6 G6:10")
    part.drums({"Kick": blows, "Snare": blows.replace("X", "x"), "Hat": "x.Xo"},
               fill="ooxo xxXX")
    part.riser(2)


def last_theme(song):
    """Everyone at once."""
    part = song.section(CLOSED_CHORDS)
    part.line("Horn", THEME + ANSWER, 0.9)
    part.line("Xylophone", THEME + ANSWER, 0.8, pan=0.3)
    part.line("Brass", """
        E4:8 G4:8 | C5:8 Bb4:8 | A4:8 F4:8 | E4:8 G4:8 |
        A4:8 F#4:8 | G4:8 C#5:8 | D5:8 G4:8 | E4:2 r:2 E4:2 r:2 G4:2 r:6""", 1.1, pan=0.5)
    part.pad(0.6)
    oom_pah(part)
    part.drums({**STAMPEDE, "OpenHat": "..x."}, fill="XxXx hmlf")


def compose():
    song = Song(tempo=175)
    for section in (intro, first_theme, second_theme, trio, tiptoe, stop_time, last_theme):
        section(song)
    return song


SOUND = compose().as_loop()
