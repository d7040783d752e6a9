"""The short tunes. Those heard over the race music keep to its scale."""

from studio.arranger import Song


def lap():
    song = Song(tempo=210)
    part = song.section("G")
    tune = "D5:1 G5:1 A5:1 B5:2 A5:1 D6:6 r:4"
    part.line("Lead", tune)
    part.line("Bell", tune, 0.8, octave=1)
    part.comp("Brass", "x-.x -.X- ---- ....", 0.9, lowest=62)
    return song.as_jingle(1.2)


def bonus():
    song = Song(tempo=300)
    part = song.section("G")
    part.line("Bell", "B5:1 E6:1 D6:1 G6:1 A6:1 D7:7 r:4")
    part.line("Bell", "r:5 G6:7 r:4", 0.6)
    return song.as_jingle(1.1)


def record():
    """Three rising calls and a peal: the lap jingle's big brother."""
    song = Song(tempo=200)
    part = song.section("C D | G")
    tune = "G5:1 G5:1 C6:2 G5:2 E6:2 A5:1 A5:1 D6:2 A5:2 F#6:2 | G6:9 r:7"
    part.line("Lead", tune, 0.9)
    part.line("Brass", tune, octave=-1)
    part.line("Bell", "r:16 | r:2 B5:1 D6:1 G6:1 B6:1 D7:5 r:5", 0.8, pan=0.3)
    part.comp("Brass", "X-.x x-.. X-.x x-.. | X--- ---- -... ....", 0.9, lowest=62)
    part.bass("1--. 8-.. 1--. 8-.. | 1--- ---- .... ....", 0.6)
    return song.as_jingle(2.6)


def game_over():
    """The race theme's opening figure, turned downwards."""
    song = Song(tempo=144)
    part = song.section("Am7 B7 | Em")
    part.line("Lead", "C6:3 A5:3 E5:2 A5:3 F#5:3 D#5:2 | E5:7 r:9", 0.8)
    part.comp("Keys", "X--- ---- X--- ---- | X--- ---- .... ....", 1.4, lowest=55)
    part.bass("1--- ---- 1--- ---- | 1--- ---. .... ....", 0.7)
    return song.as_jingle(3.0)


def cup():
    """The title tune's closing cadence, as a fanfare."""
    song = Song(tempo=180)
    call = song.section("D | Bb C")
    tune = "A4:2 D5:1 D5:1 D5:2 F#5:2 A5:3 F#5:1 A5:4 | Bb5:3 F5:3 Bb5:2 C6:3 G5:3 C6:2"
    call.line("Lead", tune)
    call.line("Brass", tune, 1.2, octave=-1)
    call.comp("Brass", "X-xx x-x- X--- x--- | X--x --x- X--x --x-")
    call.bass("1--- ---. 1--. 5--. | 1--1 --8- 1--1 --8-", 0.8)
    call.drums({"Kick": "x... ....", "Snare": "x.oo x.o."}, fill="hhml")
    close = song.section("D")
    close.line("Lead", "D6:10 r:6")
    close.line("Bell", "D6:1 F#6:1 A6:1 D7:7 r:6", 0.7)
    close.comp("Brass", "X--- ---- --.. ....", 1.2, lowest=66)
    close.bass("1--- ---- --.. ....", 0.8)
    close.drums({"Kick": "x... .... .... ...."})
    return song.as_jingle(4.0)


SOUNDS = {"lap": lap(), "bonus": bonus(), "record": record(), "game-over": game_over(),
          "cup": cup()}
