"""The sound of each place: a bed from places.orc, and the calls heard over it.

A call is (patch, start, seconds, level, first pitch, last pitch, warble).
"""

import random

from studio import master
from studio.sound import Sound


def ambience(bed, seconds, calls=()):
    # Two periods are played: the first only settles the filters and fills the reverb.
    lines = [f'i "{patch}" 0 {2 * seconds}' for patch in (bed, "Outdoors")]
    for patch, start, *settings in calls:
        for period in (0, seconds):
            # A 490th of a second is three control periods: both rounds start alike.
            when = round(start % seconds * 490) / 490 + period
            lines.append(f'i "{patch}" {when:.6f} ' + " ".join(f"{x:.4f}" for x in settings))
    return Sound(("periodic", "places"), "\n".join(lines), seconds, master.loop, seconds, quality=2)


def repeated(patch, start, count, gap, seconds, level, first, last, warble=0.0, drift=1.0):
    """One call several times over, its pitch multiplied by `drift` each time."""
    return [(patch, start + index * gap, seconds, level, first * drift**index,
             last * drift**index, warble) for index in range(count)]


def plops(count, within, seconds, level, lowest, highest):
    chance = random.Random(count)
    pitches = [chance.uniform(lowest, highest) for _ in range(count)]
    return [("Plop", chance.uniform(0, within), seconds, level * chance.uniform(0.3, 1), pitch,
             2.2 * pitch) for pitch in pitches]


def birdsong():
    chance = random.Random(7)
    calls = []
    for start, level in ((0.3, 0.2), (3.9, 0.16), (7.1, 0.19)):  # a blackbird, never twice the same
        for _ in range(7):
            seconds, pitch = chance.uniform(0.07, 0.2), chance.uniform(1700, 3000)
            calls.append(("Chirp", start, seconds, level, pitch, pitch * chance.uniform(0.75, 1.35),
                          chance.choice((0, 0, 0.06))))
            start += seconds + chance.uniform(0.02, 0.08)
    for start in (2.0, 8.5):  # a finch's falling trill
        calls += repeated("Chirp", start, 13, 0.075, 0.05, 0.11, 5400, 3600, drift=0.975)
    for start in (2.9, 5.5):  # a tit's two notes
        calls += repeated("Chirp", start, 4, 0.34, 0.1, 0.09, 4700, 4500)
        calls += repeated("Chirp", start + 0.14, 4, 0.34, 0.14, 0.1, 3350, 3250)
    calls += repeated("Chirp", 5.2, 3, 0.5, 0.34, 0.07, 560, 500)  # a dove
    for _ in range(30):  # and others, far off
        pitch = chance.uniform(2800, 6000)
        calls += repeated("Chirp", chance.uniform(0, 10), chance.randint(1, 3), 0.11, 0.06, 0.03,
                          pitch, pitch * chance.uniform(0.7, 1.3))
    return calls


GULLS = (repeated("Gull", 4.2, 3, 0.36, 0.28, 0.07, 1050, 780, drift=0.96)
         + repeated("Gull", 8.9, 1, 0, 0.55, 0.05, 1180, 800))
CAR_HORNS = (repeated("Hooter", 2.6, 2, 0.24, 0.15, 0.2, 415, 520)
             + repeated("Hooter", 8.8, 1, 0, 0.55, 0.13, 350, 440))
FANS = (repeated("Hooter", 1.6, 1, 0, 0.9, 0.28, 440, 587)
        + repeated("Hooter", 6.0, 3, 0.36, 0.22, 0.2, 392, 494)
        + repeated("Chirp", 2.7, 2, 0.4, 0.32, 0.1, 1900, 2900)
        + repeated("Chirp", 7.6, 1, 0, 0.6, 0.07, 2900, 2100))

SOUNDS = {
    "ambience-birds": ambience("Woods", 10, birdsong()),
    "ambience-surf": ambience("Surf", 10, GULLS),
    "ambience-desert": ambience("Desert", 10),
    "ambience-blizzard": ambience("Blizzard", 8),
    "ambience-city": ambience("City", 10, CAR_HORNS),
    "ambience-rain": ambience("Rain", 10, plops(70, 10, 0.05, 0.24, 700, 2200)),
    "ambience-crowd": ambience("Crowd", 10, FANS),
    "ambience-volcano": ambience("Volcano", 10, plops(26, 10, 0.24, 0.22, 80, 230)),
}
