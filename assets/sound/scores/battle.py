"""The sounds of a battle: which patch makes each, for how long, and with what settings."""

from studio import master
from studio.sound import Sound


def shot(patch, seconds, *settings):
    score = f'i "{patch}" 0 {seconds} ' + " ".join(map(str, settings))
    return Sound(("impacts", "weapons"), score, seconds, master.one_shot, quality=5.5)


SOUNDS = {
    "gun-fire": shot("GunFire", 0.09),
    "gun-hit": shot("GunHit", 0.22),
    "mine-fire": shot("MineFire", 0.4),
    "mine-hit": shot("MineHit", 0.8),
    "hammer-fire": shot("HammerFire", 0.65),
    "hammer-hit": shot("HammerHit", 1.0),
    "grenade-fire": shot("GrenadeFire", 0.45),
    "grenade-hit": shot("GrenadeHit", 1.4),
    "beam-fire": shot("BeamFire", 0.65),
    "beam-hit": shot("BeamHit", 0.55),
    "pulse-cannon-fire": shot("PulseCannonFire", 0.26),
    "pulse-cannon-hit": shot("PulseCannonHit", 0.45),
    "particle-storm-fire": shot("ParticleStorm", 0.75, 30, 1100, 4200, 0),
    "particle-storm-hit": shot("ParticleStorm", 0.45, 14, 3600, 900, 0.3),
    "sonic-boom-fire": shot("SonicBoomFire", 0.9),
    "sonic-boom-hit": shot("SonicBoomHit", 0.95),
    "black-hole-fire": shot("BlackHoleFire", 1.1),
    "black-hole-hit": shot("BlackHoleHit", 1.5),
    "gamma-ray-fire": shot("GammaRayFire", 0.85),
    "gamma-ray-hit": shot("GammaRayHit", 0.8),
    "nitro-fire": shot("NitroFire", 1.3),
    "mine-stick": shot("MineStick", 0.38),
    "pickup": shot("Pickup", 0.5),
    "empty": shot("Empty", 0.08),
    "armed": shot("Armed", 1.1),
}
