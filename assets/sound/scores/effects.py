"""The sound effects: which patch makes each, for how long, and with what settings."""

from studio import master
from studio.sound import Sound

LOOP_SECONDS = 2.0


def loop(file, patch, finish=master.loop):
    # Two periods are played: the first only settles the filters.
    score = f'i "{patch}" 0 {2 * LOOP_SECONDS}'
    return Sound(("periodic", file), score, LOOP_SECONDS, finish, LOOP_SECONDS, quality=8)


def shot(file, patch, seconds, *settings):
    score = f'i "{patch}" 0 {seconds} ' + " ".join(map(str, settings))
    return Sound((file,), score, seconds, master.one_shot)


SOUNDS = {
    # These three fire in step, so that a cross-fade between them does not cancel the fundamental.
    "engine": loop("engine", "Engine", master.phased_loop),
    "engine-coast": loop("engine", "Coast", master.phased_loop),
    "engine-low": loop("engine", "Lug", master.phased_loop),
    "skid": loop("surfaces", "Skid"),
    "grass": loop("surfaces", "Grass"),
    "kerb": loop("surfaces", "Kerb"),
    "scrape": loop("surfaces", "Scrape"),
    "wind": loop("surfaces", "Wind"),
    "gravel": loop("surfaces", "Gravel"),
    "snow": loop("surfaces", "Snow"),
    "spray": loop("surfaces", "Spray"),
    "slipstream": loop("surfaces", "Slipstream"),
    "crash": shot("impacts", "Crash", 2.0),
    "crash-2": shot("impacts", "Tumble", 2.0),
    "bump": shot("impacts", "Bump", 0.3),
    "bump-2": shot("impacts", "Nudge", 0.3),
    "bump-3": shot("impacts", "Clatter", 0.36),
    "pop-1": shot("impacts", "Backfire", 0.22, 130, 0, 0),
    "pop-2": shot("impacts", "Backfire", 0.30, 95, 0.07, 0),
    "pop-3": shot("impacts", "Backfire", 0.34, 165, 0.045, 0.125),
    "shift": shot("impacts", "Shift", 0.16),
    "pass": shot("motion", "Pass", 0.7),
    "pass-2": shot("motion", "Overtake", 0.55, 440, 1600, 0.34, 0),
    "pass-3": shot("motion", "Overtake", 0.9, 245, 750, 0.24, 0.45),
    "splash": shot("motion", "Splash", 0.8),
    "oil": shot("motion", "Oil", 0.6),
    # The signals are Ds and As, which belong to the keys of all the tunes.
    "light": shot("signals", "Beep", 0.3, 587.33),
    "go": shot("signals", "Beep", 0.9, 1174.66),
    "tick": shot("signals", "Tick", 0.13, 880),
    "select": shot("signals", "Blip", 0.13, 880, 1174.66),
}
