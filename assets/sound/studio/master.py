"""Turns a raw render into a finished file: length, seam and level.

Frames are arrays of (time, channel). Whatever is done to a loop is done in a circle, so that
no step of the mastering can tell where the seam is.
"""

import numpy as np

from .sound import RATE

LOOP_RMS_DB = -16.0
SHOT_PEAK_DB = -3.0
MUSIC_RMS_DB = -17.0
MUSIC_CEILING_DB = -3.0  # Vorbis overshoots on decoding, and the result must stay under -1.5


def phased_loop(frames, length):
    """The last period of a patch that repeats exactly once its filters have settled."""
    period = _remove_rumble(_mono(frames[-length:]))
    return _limit(_at_rms(period, LOOP_RMS_DB), SHOT_PEAK_DB)


def loop(frames, length):
    """The same, turned to start on its gentlest zero crossing."""
    period = phased_loop(frames, length)
    size = np.abs(period[:, 0])
    return np.roll(period, -np.argmin(size + np.roll(size, 1)), axis=0)


def one_shot(frames, length):
    padded = np.pad(_mono(frames[:length]), ((0, RATE), (0, 0)))
    shot = _remove_rumble(padded)[:length]
    attack, release = RATE // 500, length // 8
    shot[:attack] *= _fade_in(attack)
    shot[-release:] *= _fade_in(release)[::-1]
    # A moment of silence takes the codec's pre-echo, which would otherwise start on a step.
    shot = np.pad(shot, ((attack, 0), (0, 0)))[:length]
    return shot * _gain(SHOT_PEAK_DB) / np.abs(shot).max()


def music(frames, length):
    """Folds what rings on after the last bar round to the first."""
    folded, tail = frames[:length].copy(), frames[length:]
    folded[:len(tail)] += tail
    return _limit(_at_rms(_remove_rumble(folded), MUSIC_RMS_DB), MUSIC_CEILING_DB)


def _mono(frames):
    return frames.mean(axis=1, keepdims=True)


def _gain(decibels):
    return 10 ** (decibels / 20)


def _at_rms(frames, decibels):
    return frames * _gain(decibels) / np.sqrt(np.mean(frames**2))


def _fade_in(length):
    return np.sin(np.linspace(0, np.pi / 2, length))[:, None] ** 2


def _remove_rumble(frames, corner=25.0):
    """A second-order Butterworth high-pass: DC and subsonics only waste headroom."""
    s = 1j * np.fft.rfftfreq(len(frames), 1 / RATE)[:, None] / corner
    response = s**2 / (s**2 + np.sqrt(2) * s + 1)
    return np.fft.irfft(np.fft.rfft(frames, axis=0) * response, len(frames), axis=0)


def _limit(frames, ceiling_db, reach=256):
    """A look-ahead limiter: hold each dip in gain for `reach` frames either side, then smooth.

    The smoothing is no wider than the hold, so it cannot lift a peak back over the ceiling.
    """
    ceiling = _gain(ceiling_db)
    gain = ceiling / np.maximum(np.abs(frames).max(axis=1), ceiling)
    for shift in 2 ** np.arange(reach.bit_length()):
        gain = np.minimum(gain, np.minimum(np.roll(gain, shift), np.roll(gain, -shift)))
    window = np.hanning(2 * reach + 1)
    gain = np.convolve(np.pad(gain, reach, mode="wrap"), window / window.sum(), "valid")
    return frames * gain[:, None]
