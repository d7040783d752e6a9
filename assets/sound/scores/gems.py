"""The sounds of a gem rally. Those with a pitch are in C major, like its tune."""

from dataclasses import replace

from studio import master
from studio.arranger import Song
from studio.sound import Sound

PATCHES = ("impacts", "motion", "weapons", "cartoon")
QUALITY = 4.0

# The game moves a gem's ring up the major pentatonic scale. Cs and Gs stay in the key on every
# step of it; an E would not.
C5, G5, C6, G6, C7, G7 = 72, 79, 84, 91, 96, 103


def phrase(patch, seconds, *notes):
    """Each note is its start, its length and the patch's settings."""
    score = "\n".join(f'i "{patch}" ' + " ".join(map(str, note)) for note in notes)
    return Sound(PATCHES, score, seconds, master.one_shot, quality=QUALITY)


def shot(patch, seconds):
    return phrase(patch, seconds, (0, seconds))


def softer(decibels, sound):
    """A held tone is far louder than a blow with the same peak."""
    gain = 10 ** (-decibels / 20)
    return replace(sound, finish=lambda frames, length: gain * sound.finish(frames, length))


def gem(seconds, gap, *pitches):
    """Each note is a little louder than the one before, and the last rings longest."""
    notes = []
    for index, pitch in enumerate(pitches):
        start, to_come = index * gap, len(pitches) - 1 - index
        left = seconds - start
        notes.append((start, left, 0.9**to_come, pitch, left * (0.8 if to_come else 1.7)))
    return phrase("Glass", seconds, *notes)


def stunt():
    """Ta-da."""
    song = Song(tempo=200)
    part = song.section("C")
    part.line("Horn", "G5:1 r:1 C6:5 r:9")
    part.comp("Brass", "x.X- ---. .... ....", lowest=64)
    part.line("Xylophone", "G5:2 C6:1 E6:1 G6:1 C7:1 r:10", 0.6)
    return replace(song.as_jingle(0.8), quality=QUALITY)


def passed():
    """A bugle call up the chord, and a peal."""
    song = Song(tempo=210)
    call = song.section("C")
    tune = "G4:1 C5:1 E5:1 G5:2 E5:1 G5:2 C6:8"
    call.line("Horn", tune)
    call.line("Xylophone", tune, 0.6, octave=1)
    call.line("Bell", "r:9 E6:1 G6:1 C7:5", 0.7)
    call.comp("Brass", "...x -.x. X--- ----", lowest=64)
    call.bass("...5 -.5. 1--- ----", 0.5, patch="Tuba")
    call.drums({"Snare": "ooox ..o. x... ....", "Cymbal": ".... .... o... ...."}, crash=False)
    return replace(song.as_jingle(1.5), quality=QUALITY)


SOUNDS = {
    "gem-emerald": gem(0.3, 0, C6),
    "gem-sapphire": gem(0.42, 0.05, G5, C6),
    "gem-topaz": gem(0.55, 0.05, C6, G6, C7),
    "gem-ruby": gem(0.7, 0.048, C5, G5, C6, G6, C7),
    "gem-diamond": gem(0.9, 0.045, C5, G5, C6, G6, C7, G6, G7, C7),
    "bonk-1": shot("Boing", 0.6),
    "bonk-2": softer(3, shot("BulbHorn", 0.45)),
    "bonk-3": softer(3, shot("RubberDuck", 0.41)),
    "bonk-4": shot("FryingPan", 0.7),
    "bonk-5": shot("Cuckoo", 0.58),
    "jump": softer(5, shot("SlideWhistle", 0.45)),
    "land": shot("Landing", 0.4),
    "trick": shot("Whirl", 0.55),
    "stunt": stunt(),
    "flop": softer(2, phrase("Wah", 1.1, (0, 0.22, 59, 0.3, 1), (0.23, 0.22, 58, 0.3, 1),
                             (0.46, 0.64, 57, 2, 4))),
    "turbo": shot("Turbo", 0.9),
    "dunk": shot("Dunk", 1.2),
    "sizzle": shot("Sizzle", 1.1),
    # The game starts it every second, so its two tones are shaped alike to hide the join.
    "siren": softer(7, phrase("ToySiren", 1.0, (0, 0.47, 81), (0.5, 0.47, 76))),
    "bomb-drop": softer(6, shot("BombDrop", 1.0)),
    "bomb-hit": shot("BombHit", 1.1),
    "passed": passed(),
}
