"""What a score hands to the renderer."""

from dataclasses import dataclass
from typing import Callable

RATE = 44100


@dataclass(frozen=True)
class Sound:
    patches: tuple  # files in patches/, in the order their instruments must run
    score: str  # Csound score statements, timed in seconds
    seconds: float  # length of the baked file
    finish: Callable  # from master.py: (rendered frames, frames wanted) -> frames
    overrun: float = 0.0  # rendered beyond `seconds`, for `finish` to make a loop from
    tempo: float = 120.0  # sets the echo time
    quality: float = 6.0  # Vorbis
