; The weapons of a battle. Thump, Clank and Debris come from impacts.orc.

; Moves from iFrom to iTo in iLength seconds, by even steps of pitch, and stays there.
opcode Glide, k, iii
  iFrom, iTo, iLength xin
  xout iFrom * (iTo / iFrom) ^ linseg:k(0, iLength, 1)
endop

; A sine bent by another at iRatio times its pitch.
opcode Ray, a, kik
  kHertz, iRatio, kIndex xin
  xout poscil:a(1, kHertz + poscil:a(kHertz * iRatio * kIndex, kHertz * iRatio))
endop

; Fire whose brightness falls to iDull, over a thump at iHertz.
opcode Blast, a, iiio
  iHertz, iDull, iLength, iStart xin
  aFire = butlp(White(), iDull + 5000 * k(Strike(iLength / 2, iStart))) * Strike(iLength, iStart)
  xout 4 * aFire * (1 + randi:a(0.5, 40)) + 1.5 * Thump(iHertz, iLength / 2, iStart)
endop

; A chime with a glassy edge.
opcode Ping, a, iio
  iHertz, iLength, iStart xin
  aEdge = poscil:a(0.4, iHertz * 2) + poscil:a(0.25, iHertz * 3) * Strike(iLength / 2, iStart)
  xout (poscil:a(1, iHertz) + aEdge) * Strike(iLength, iStart)
endop

; Drives a sound into saturation, dulls what that adds at the top, and plays it.
opcode Play, 0, a
  aIn xin
  aOut = butlp(tanh(aIn), 8000)
  outs aOut, aOut
endop

instr GunFire
  aCrack = 4 * Band(White(), 2100, 0.7) * Strike(0.05) + 8 * Band(White(), 620, 2) * Strike(0.09)
  Play aCrack + 1.4 * Thump(135, 0.09)
endin

instr GunHit
  aRicochet = poscil:a(0.2, Glide(3400, 1700, p3)) * Strike(0.3, 0.015)
  Play 1.3 * Clank(930, 0.13) + aRicochet + 0.6 * Thump(210, 0.05)
endin

instr MineFire
  aSpring = Ray(Glide(170, 430, 0.2) * (1 + poscil:k(0.12, 27)), 2, 0.8) * Strike(0.45, 0.03)
  Play Clank(420, 0.08) + Thump(110, 0.15) + 0.7 * aSpring
endin

instr MineStick
  aBeeps = Ping(1760, 0.12, 0.13) + Ping(1760, 0.12, 0.25)
  Play 1.4 * Clank(340, 0.16) + Thump(120, 0.1) + 0.5 * aBeeps
endin

instr MineHit
  Play Blast(72, 900, 1) + 2 * Clank(470, 0.8) + 0.6 * Clank(1130, 0.5, 0.09)
endin

instr HammerFire
  kHertz Glide 55, 170, 0.4
  aField = Ray(kHertz, 1, 3) * (0.7 + poscil:a(0.3, 17)) + 3 * Band(White(), kHertz * 6, 3)
  Play 1.3 * Thump(60, 0.3) + aField * linseg:a(0.2, 0.16, 1, p3 - 0.16, 0) ^ 2
endin

instr HammerHit
  aAnvil = 2.2 * Clank(147, 1.3) + 0.8 * Clank(392, 0.8)
  Play aAnvil * (1 + poscil:a(0.3, 9)) + 2.4 * Thump(44, 0.8)
endin

instr GrenadeFire
  aTube = 16 * Band(White(), Glide(260, 620, 0.12), 9) * Strike(0.22)
  aWhistle = poscil:a(0.07, Glide(1300, 2000, p3)) * linseg:a(0, 0.12, 1, p3 - 0.12, 0)
  Play aTube + 1.5 * Thump(165, 0.17) + aWhistle
endin

instr GrenadeHit
  Play Blast(52, 450, 1.9) + 9 * butlp(White(), 160) * Strike(1.7, 0.1)
  iPiece = 0
  while iPiece < 12 do
    schedule "Debris", 0.2 + 0.06 * iPiece + random:i(0, 0.05), 0.4, 0.2 - 0.013 * iPiece
    iPiece += 1
  od
endin

instr BeamFire
  kHertz = 440 + Glide(2600, 1, 0.3)
  aBeam = Ray(kHertz, 0.5, line:k(3, p3, 0.6)) + Ray(kHertz * 1.012, 1, 1)
  Play 0.6 * aBeam * linseg:a(1, 0.25, 0.8, p3 - 0.25, 0) ^ 2
endin

instr BeamHit
  aSizzle = Band(White(), 4200, 1.2) * (1 + randh:a(1, 130)) * Strike(0.75)
  Play 2.2 * aSizzle + Ray(Glide(880, 160, 0.25), 1.41, 2) * Strike(0.45)
endin

instr PulseCannonFire
  aPulse = Ray(Glide(1500, 130, 0.14), 0.5, Glide(3, 0.5, 0.15)) * Strike(0.34)
  Play 1.7 * aPulse + Thump(85, 0.14)
endin

instr PulseCannonHit
  aRing = Ray(Glide(520, 110, 0.3), 2.76, Glide(4, 0.3, 0.3)) * Strike(0.55)
  Play 1.4 * aRing * (1 + poscil:a(0.6, 32)) + 0.5 * Blast(90, 1200, 0.3)
endin

; Scatters p4 motes over the sound, their pitch moving from p5 to p6 hertz, above a hiss.
instr ParticleStorm
  Play 1.2 * Band(White(), Glide(p5, p6, p3), 2) * Strike(p3 * 1.5) + p7 * Blast(100, 1500, 0.3)
  iMote = 0
  while iMote < p4 do
    iShare = iMote / p4
    iHertz = p5 * (p6 / p5) ^ iShare * 2 ^ random:i(-0.5, 0.5)
    schedule "Mote", (p3 - 0.15) * iShare ^ 1.4, 0.15, iHertz, 0.45 - 0.37 * iShare
    iMote += 1
  od
endin

instr Mote
  Play p5 * poscil:a(Strike(0.12), Glide(p4 * 1.3, p4, 0.03))
endin

instr SonicBoomFire
  aRush = 5 * Band(White(), Glide(400, 3500, 0.12), 2) * linseg:a(0.1, 0.11, 1, 0.02, 0)
  aWave = 7 * Band(White(), Glide(2400, 220, p3), 4) * (1 + poscil:a(0.7, 14)) * Strike(1.2, 0.12)
  Play aRush + aWave + 2 * Thump(58, 0.6, 0.12)
endin

; The double crack of a shock wave, and its echo.
instr SonicBoomHit
  aCracks = Blast(75, 2500, 0.16) + Blast(58, 1500, 0.3, 0.11)
  Play 1.3 * aCracks + 3 * butlp(White(), 500) * (1 + poscil:a(0.8, 8)) * Strike(1.3, 0.11)
endin

instr BlackHoleFire
  kHertz Glide 330, 42, p3
  aWell = Ray(kHertz, 1.5, 2.5) + Ray(kHertz * 1.03, 0.5, 2) + 3 * Band(White(), kHertz * 8, 6)
  Play aWell * (0.7 + poscil:a(0.3, Glide(22, 5, p3))) * linseg:a(0.4, 0.1, 1, p3 - 0.1, 0)
endin

; Everything is sucked in, there is a gap, and it collapses.
instr BlackHoleHit
  kHertz Glide 120, 1400, 0.26
  aSuck = (0.6 * Ray(kHertz, 0.5, 2) + 3 * Band(White(), kHertz * 3, 3))
  aSuck *= linseg:a(0.3, 0.24, 1, 0.02, 0)
  aGroan = Ray(Glide(110, 36, p3), 1.41, 3) * Strike(1.8, 0.3)
  Play aSuck + 2 * aGroan + 0.8 * Blast(40, 200, 1.4, 0.3)
endin

instr GammaRayFire
  kHertz = Glide(300, 1175, 0.07) * (1 + poscil:k(0.025, 38))
  aRay = 0.6 * Ray(kHertz, 1.5, 1.2) + vco2(0.7, 73.4) + vco2(0.5, 110.6)
  Play 1.4 * aRay * linseg:a(1, 0.4, 0.8, p3 - 0.4, 0) ^ 2
endin

instr GammaRayHit
  aTicks = 5 * Band(dust2:a(1, Glide(900, 30, p3)), 2800, 1.5) * linseg:a(1, p3, 0.2)
  aBurn = Ray(Glide(2350, 590, 0.5), 0.13, 9) * Strike(0.8)
  Play aTicks + aBurn + 0.5 * Blast(66, 700, 0.6)
endin

instr NitroFire
  aValve = 1.6 * buthp(White(), 3500) * Strike(0.25)
  aJet = 3 * Band(White(), Glide(450, 2200, p3), 1.5) + 5 * butlp(White(), 260)
  aJet += poscil:a(0.12, Glide(500, 1900, p3))
  Play aValve + Thump(70, 0.3, 0.05) + aJet * linseg:a(0, 0.12, 1, 0.3, 0.85, p3 - 0.42, 0) ^ 2
endin

; The chimes are Ds and As, like the other signals.
instr Pickup
  aRise = Ping(587.33, 0.2) + Ping(880, 0.2, 0.05) + Ping(1174.66, 0.25, 0.1)
  Play 0.4 * (aRise + Ping(1760, 0.45, 0.15) + Clank(700, 0.04))
endin

instr Empty
  Play 0.6 * Clank(1250, 0.025) + 0.4 * Clank(760, 0.03, 0.035)
endin

; A bolt is racked, the charge builds, and two chimes say it is ready.
instr Armed
  aBolt = Clank(520, 0.09) + 1.3 * Clank(330, 0.14, 0.11) + Thump(95, 0.16, 0.11)
  aCharge = Ray(Glide(110, 880, 0.45), 1, 1.3) * linseg:a(0, 0.12, 0.05, 0.3, 0.4, 0.04, 0)
  Play aBolt + aCharge + 0.6 * (Ping(880, 0.4, 0.45) + Ping(1174.66, 0.7, 0.58))
endin
