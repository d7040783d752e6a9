"""The race tune: E minor, 56 bars at 150 bpm.

Intro, two verses, climb, chorus, half-time bridge, solo, chorus. The melody stays at 440 Hz
or more, clear of the engine's fundamental at any speed.
"""

from studio.arranger import Song

DRIVE = {
    "Kick": "X... ..x. X... .... | X... ..x. X.x. ....",
    "Snare": ".... X... .... X... | .... X... .... X..o",
    "Hat": "Xoxo Xoxo Xoxo Xoxo | Xoxo Xoxo Xoxo Xo..",
    "OpenHat": ".... .... .... .... | .... .... .... ..x.",
}
FLAT_OUT = {
    "Kick": "X...",
    "Snare": ".... X...",
    "Clap": ".... X...",
    "Hat": "xo.o",
    "OpenHat": "..X.",
}
HALF_TIME = {
    "Kick": "X... .... .... .... | X... ..x. .... ....",
    "Clap": ".... .... X... ....",
    "Hat": "x.o. x.oo",
}
RIFF_BASS = "1-1o 1-8o 1-1o 8.5- | 1-1o 1-8o 1o18 .158"
OCTAVE_BASS = "1-88 1-8o"

THEME = """
    B4:3 E5:3 F#5:2 G5:4 F#5:2 E5:2 | B5:6 A5:2 G5:2 A5:4 E5:2 |
    -:8 r:2 E5:2 G5:2 B5:2 | A5:3 F#5:3 D5:2 F#5:6 r:2 |
    B4:3 E5:3 F#5:2 G5:4 F#5:2 E5:2 | D6:6 B5:2 A5:2 B5:4 G5:2 |"""
HOOK = """
    B5:6 G5:6 E5:2 G5:2 | A5:3 B5:3 A5:6 F#5:2 A5:2 |
    D6:6 B5:6 F#5:2 A5:2 | G5:3 A5:3 B5:6 r:2 B5:2 |
    C6:6 A5:6 E5:2 C6:2 | D6:3 E6:3 D6:4 A5:2 B5:2 C6:2 |"""


def intro(song):
    part = song.section("Em7 | Em7 | Cmaj7 | D")
    part.comp("Brass", "X-.X -.X- .... .... | X-.X -.X- ..x- X-..", lowest=62)
    part.arpeggio("0230 2304 0230 2432", 1.2)
    part.pad(0.7)
    part.bass(RIFF_BASS)
    part.drums(DRIVE, fill="XxXx")


def verse(song, chords, ending):
    part = song.section("Em7 | Em7 | Cmaj7 | D | Em7 | G |" + chords)
    part.line("Lead", THEME + ending, 0.95)
    part.comp("Keys", "X-.x -.x- .... x-..", pan=-0.4)
    part.bass(RIFF_BASS)
    return part


def first_verse(song):
    part = verse(song, "Am7 | Bm7", "-:4 E5:4 A5:3 G5:3 E5:2 | F#5:10 r:6")
    part.arpeggio("0.20 .20.", 0.8)
    part.pad(0.6)
    part.drums(DRIVE, fill="X.hm")


def second_verse(song):
    """The theme closes on the tonic this time, and the bell fills its gaps."""
    part = verse(song, "Am7 Bm7 | Em7", "-:2 E5:2 A5:4 B5:3 A5:3 F#5:2 | E5:10 r:6")
    part.line("Bell", """
        r:16 | r:16 | r:2 G6:2 E6:2 B5:2 C6:4 r:4 | r:10 A5:2 D6:2 F#6:2 |
        E6:8 r:8 | r:16 | r:16 | r:4 B5:2 D6:2 E6:2 G6:2 E6:2 D6:2""", 0.9, pan=0.5)
    part.line("Brass", """
        G4:16 | B4:16 | C5:8 B4:8 | A4:16 | G4:16 | B4:8 D5:8 | C5:8 D5:8 | B4:12 r:4""",
              0.9, pan=0.5)
    part.arpeggio("0230 2304", 0.8)
    part.pad(0.8)
    part.drums(DRIVE, fill="Xoxo hhml")


def climb(song):
    part = song.section("Am7 | Bm7 | Cmaj7 | B7sus B7")
    part.line("Lead", """
        r:2 A4:2 C5:2 E5:2 A5:4 G5:4 | r:2 B4:2 D5:2 F#5:2 B5:4 A5:4 |
        r:2 C5:2 E5:2 G5:2 C6:4 B5:4 | B5:6 A5:2 F#5:2 D#5:2 F#5:2 A5:2""")
    part.comp("Brass", "X-.. .... X--. x--.", pan=0.3)
    part.pad()
    part.bass("1-1-")
    part.drums({**DRIVE, "Kick": "X..."}, fill="x.o. x.oo xoxx XxXX")
    part.riser(2)


def chorus(song, chords, ending, counter_ending, fill):
    part = song.section("Cmaj7 | D | Bm7 | Em7 | Am7 | D |" + chords)
    part.line("Lead", HOOK + ending)
    part.harmony("Lead", HOOK + ending, 0.4, pan=-0.5)
    part.line("Brass", """
        E4:4 G4:4 B4:4 C5:4 | D5:8 A4:8 | F#4:4 A4:4 B4:4 D5:4 | E5:8 B4:8 |
        A4:4 C5:4 E5:4 C5:4 | A4:8 D5:8 |""" + counter_ending, 1.1, pan=0.5)
    part.comp("Keys", "..x- ..x- .X-. x-..", pan=-0.4)
    part.arpeggio("0123 4321")
    part.pad()
    part.bass(OCTAVE_BASS)
    part.drums(FLAT_OUT, fill)
    return part


def first_chorus(song):
    chorus(song, "G Cmaj7 | B7sus B7", "B5:6 D6:2 E6:4 G5:4 | F#5:6 E5:2 D#5:6 r:2",
           "D5:8 C5:8 | B4:8 A4:6 r:2", fill="hhmm llff")


def bridge(song):
    """A breather: the theme at half speed, straying to F before B7 pulls it back."""
    part = song.section("Cmaj7 | Bm7 | Am7 | Em7 | Fmaj7 | Cmaj7 | F#m7b5 | B7")
    tune = """
        B4:6 E5:6 G5:4 | F#5:8 D5:4 B4:4 | C5:6 E5:6 A5:4 | G5:12 r:4 |
        C5:6 F5:6 A5:4 | B5:8 G5:4 E5:4 | A5:6 C6:6 E6:4 | D#6:8 B5:4 r:4"""
    part.line("Bell", tune, 1.4, pan=0.15)
    part.line("Keys", tune, 1.4, pan=-0.3)
    part.arpeggio("0120 1231", 0.8, lowest=59)
    part.pad(1.3)
    part.bass("1--- ---- ---- --8. | 1--- -.1- ---- 5-8.", 0.8)
    part.drums(HALF_TIME, fill="o.o. x.x. xoxx XXml")
    part.riser(2)


def solo(song):
    """A major chord on the fourth brightens the mode to Dorian."""
    part = song.section("Em7 | A | Cmaj7 | D | Em7 | A | Am7 | B7sus B7")
    part.line("Lead", """
        E5:4 r:1 B4:1 D5:1 E5:1 G5:2 E5:1 G5:1 A5:2 B5:2 | C#6:3 B5:1 A5:2 E5:6 r:2 E5:1 F#5:1 |
        G5:4 r:1 E5:1 G5:1 A5:1 B5:2 G5:1 B5:1 C6:2 E6:2 | D6:3 B5:1 A5:2 F#5:6 r:4 |
        E6:1 D6:1 B5:1 E6:1 D6:1 B5:1 E6:1 D6:1 B5:2 A5:1 G5:1 B5:4 |
        E6:1 C#6:1 A5:1 E6:1 C#6:1 A5:1 E6:1 C#6:1 A5:2 G5:1 F#5:1 E5:4 |
        A4:1 C5:1 E5:1 G5:1 C5:1 E5:1 G5:1 A5:1 E5:1 G5:1 A5:1 B5:1 C6:4 |
        E6:6 B5:2 D#6:4 B5:2 A5:2""", 0.95)
    part.comp("Brass", "X-.. ..x- .... .... | X-.x -.x- .... ....", 0.9, pan=0.4)
    part.comp("Keys", "..x. .x-. x-.x -.x.", pan=-0.4)
    part.pad(0.7)
    part.bass(RIFF_BASS)
    part.drums(DRIVE, fill="XhhX mmlf")


def last_chorus(song):
    """Ends climbing through D, so that the intro's E minor is its resolution."""
    ending = "E6:6 C6:6 G5:2 B5:2 | A5:3 B5:3 D6:2 F#6:6 r:2"
    part = chorus(song, "Cmaj7 | D", ending, "C5:8 E5:8 | D5:8 F#5:6 r:2", fill="XxXx hmlf")
    part.line("Bell", HOOK + ending, 0.7, pan=0.3)
    part.riser(1)


def compose():
    song = Song(tempo=150)
    for section in (intro, first_verse, second_verse, climb, first_chorus, bridge, solo,
                    last_chorus):
        section(song)
    return song


SOUND = compose().as_loop()
