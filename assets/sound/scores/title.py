"""The title tune: D major, 28 bars at 126 bpm. Intro, verse, bridge, chorus, tag."""

from studio.arranger import Song

STROLL = {
    "Kick": "X... ..x. X... .... | X... ..x. ..X. ....",
    "Snare": ".... X... .... X... | .... X..o .o.. X..o",
    "Hat": "X.xo X.xo X.xo X.xo | X.xo X.xo X.xo X...",
    "OpenHat": ".... .... .... .... | .... .... .... ..x.",
}
ANTHEM = {
    "Kick": "X...",
    "Snare": ".... X...",
    "Clap": ".... X...",
    "Hat": "xo.o",
    "OpenHat": "..x.",
}
FUNK_BASS = "1--o ..1- 8.o1 -.5- | 1--o ..8. 1-1- .58."
DISCO_BASS = "1-8. 1o8. 1-8. 1o85"


def intro(song):
    part = song.section("Gmaj7 | A/G | F#m7 Bm7 | Em7 A7sus")
    call = """B5:3 A5:3 F#5:2 D5:4 F#5:4 | A5:3 E5:3 C#5:2 E5:8 |
              A5:3 F#5:3 E5:2 F#5:3 D5:3 B4:2 | G5:3 F#5:3 D5:2 E5:4 r:4"""
    part.line("Bell", call, 1.2, pan=0.2)
    part.line("Brass", call, 1.2, pan=-0.2)
    part.comp("Keys", "X--x --x- X--- --..", pan=-0.35)
    part.pad()
    part.arpeggio("0123 2121", 0.7)
    part.bass("1--1 --8. 1--- .58.")
    part.drums(STROLL, fill="X.hm")


def verse(song):
    """One rising figure, started a step higher each time, with the bell answering."""
    part = song.section("Dmaj7 | Bm7 | Em7 | A7sus A | F#m7 | Bm7 | Em7 | Am7 D7")
    part.line("Lead", """
        r:2 A4:2 D5:2 E5:2 F#5:3 A5:3 F#5:2 | -:4 E5:2 D5:2 B4:6 r:2 |
        r:2 B4:2 E5:2 F#5:2 G5:3 B5:3 G5:2 | -:4 F#5:2 D5:2 E5:6 r:2 |
        r:2 C#5:2 E5:2 F#5:2 A5:3 C#6:3 A5:2 | B5:4 A5:2 F#5:2 D5:4 E5:2 F#5:2 |
        G5:3 F#5:3 E5:2 B4:4 D5:4 | E5:6 G5:2 F#5:4 r:4""", 0.9)
    part.line("Bell", """
        r:16 | r:10 F#5:1 A5:1 B5:2 D6:2 | B5:4 r:12 | r:10 A5:1 B5:1 C#6:2 E6:2 |
        C#6:4 r:12 | r:16 | r:16 | r:10 D6:2 C6:2 A5:2""", 0.8, pan=0.5)
    part.comp("Keys", "X--. ..x- ..x. X-.. | X-.x -.x- ..X- ..o.", pan=-0.35)
    part.arpeggio("..2. .1.2", 0.8)
    part.pad(0.6)
    part.bass(FUNK_BASS)
    part.drums(STROLL, fill="XoXx")


def bridge(song):
    """Two chords borrowed from D minor, so that the chorus comes out into the sun."""
    part = song.section("Gmaj7 | F#m7 | Bbmaj7 | C")
    part.line("Lead", """
        B4:6 D5:6 F#5:4 | E5:6 C#5:6 A4:4 |
        D5:6 F5:6 A5:4 | G5:6 E5:2 r:2 C5:2 E5:2 G5:2""", 0.9)
    part.comp("Brass", "X--- ..X- --.. x-..", 0.8, pan=0.3)
    part.arpeggio("0123 4321", 0.8)
    part.pad()
    part.bass("1--- -o1- ---o 1-8.")
    part.drums({**STROLL, "Kick": "X... ..X. .... x..."}, fill="Xxhh mmlf")
    part.riser(2)


def chorus(song):
    part = song.section("D | A/C# | Bm7 | Am7 D7 | Gmaj7 | F#m7 Bm7 | Em7 | A7sus A")
    tune = """
        A5:6 F#5:2 A5:2 D6:4 C#6:2 | -:4 A5:4 E5:4 F#5:2 G5:2 |
        F#5:6 D5:2 F#5:2 B5:4 A5:2 | -:4 G5:2 E5:2 F#5:4 G5:2 A5:2 |
        B5:6 G5:2 B5:2 D6:4 E6:2 | -:2 C#6:2 A5:4 B5:3 A5:3 F#5:2 |
        G5:3 A5:3 B5:2 D6:4 B5:4 | A5:8 B5:2 C#6:6"""
    part.line("Lead", tune)
    part.harmony("Lead", tune, 0.4, pan=-0.5)
    part.line("Brass", """
        F#4:8 A4:8 | A4:8 C#5:8 | D5:8 B4:8 | C5:8 A4:8 |
        G4:8 B4:8 | C#5:8 D5:8 | E5:8 D5:4 B4:4 | D5:8 E5:8""", 1.1, pan=0.5)
    part.comp("Keys", "X-.x -.x- ..x- .x-.", pan=-0.35)
    part.arpeggio("0231 2342")
    part.pad()
    part.bass(DISCO_BASS)
    part.drums(ANTHEM, fill="X.xX .hml")


def tag(song):
    """Comes home, then turns D into a dominant that leads back to the intro's G."""
    part = song.section("Bbmaj7 | C | D | Am7 D7")
    tune = "D6:8 C6:2 A5:2 F5:4 | G5:3 C6:3 E6:4 D6:2 C6:4 | D6:14 r:2 | r:16"
    part.line("Lead", tune)
    part.harmony("Lead", tune, 0.4, pan=-0.5)
    part.line("Bell", "r:16 | r:16 | r:6 A5:2 F#5:2 A5:2 D6:4 | C6:3 A5:3 E5:2 F#5:4 A5:4", pan=0.2)
    part.comp("Brass", "X-.X -.X- ---. x-..", 0.9, pan=0.3)
    part.arpeggio("0231 2342", 0.8)
    part.pad()
    part.bass("1--1 --1- 8.o1 -.5-")
    part.drums(ANTHEM, fill="Xxml")


def compose():
    song = Song(tempo=126)
    for section in (intro, verse, bridge, chorus, tag):
        section(song)
    return song


SOUND = compose().as_loop()
