"""Runs Csound and the Vorbis encoder."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from .sound import RATE

PATCHES = Path(__file__).resolve().parents[1] / "patches"


class BakeError(Exception):
    pass


def bake(sound, path):
    frames = sound.finish(synthesise(sound), round(sound.seconds * RATE))
    encode(frames, sound.quality, path)


def synthesise(sound):
    """The unmastered stereo frames of a sound, overrun included."""
    files = ("common", *sound.patches)
    with tempfile.TemporaryDirectory() as folder:
        orchestra, score, raw = (Path(folder) / name for name in ("a.orc", "a.sco", "a.raw"))
        orchestra.write_text("".join(f'#include "{PATCHES / name}.orc"\n' for name in files))
        score.write_text(f"{sound.score}\nf 0 {sound.seconds + sound.overrun + 0.01}\ne\n")
        _run(["csound", "-d", "-m0", "--noheader", "--format=float", "-o", raw,
              f"--omacro:SECONDS={sound.seconds}", f"--omacro:TEMPO={sound.tempo}",
              orchestra, score])
        frames = np.fromfile(raw, np.float32).reshape(-1, 2).astype(float)
    if not (np.isfinite(frames).all() and frames.any()):
        raise BakeError("the patch is silent or unstable")
    return frames[:round((sound.seconds + sound.overrun) * RATE)]


def encode(frames, quality, path):
    samples = np.round(frames * 32767).astype("<i2")
    # The stream's serial number is random unless given, and would change every bake.
    _run(["oggenc", "--quiet", "--raw", f"--raw-chan={frames.shape[1]}", f"--raw-rate={RATE}",
          "--serial=1", f"--quality={quality}", "-o", path, "-"], samples.tobytes())


def _run(command, data=b""):
    try:
        result = subprocess.run(command, input=data, capture_output=True)
    except FileNotFoundError:
        raise BakeError(f"{command[0]} is not installed") from None
    if result.returncode:
        raise BakeError(f"{command[0]} failed:\n{result.stderr.decode(errors='replace')}")
