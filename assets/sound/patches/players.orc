; The daytime band: instruments that are blown, plucked and struck.

instr Flute
  iHertz = cpsmidinn(p5)
  kVibrato = poscil:k(linseg:k(0, 0.2, 0, 0.35, 0.14), 5)
  aPhase = giTau * phasor:a(iHertz * 2 ^ ((linseg:k(-0.25, 0.05, 0) + kVibrato) / 12))
  aTone = sin(aPhase) + 0.28 * sin(2 * aPhase) + 0.13 * sin(3 * aPhase) + 0.03 * sin(4 * aPhase)
  aBreath = Band(White(), 2 * iHertz, 3) * (0.25 + Strike(0.2))
  aLevel = p4 * linsegr:a(0, 0.035, 1, 0.25, 0.8, 0.09, 0)
  Send (aTone * (1 + 0.7 * kVibrato) + aBreath) * aLevel, -15, p6, 0.4, 0.2
endin

; A tuned bar's overtones lie two octaves, and three octaves and a third, above it.
instr Marimba
  p3 = 0.9
  iHertz = cpsmidinn(p5)
  aBar = poscil:a(Strike(p3), iHertz) + poscil:a(0.4 * Strike(0.22), 4 * iHertz)
  aBar += poscil:a(0.12 * Strike(0.06), 10 * iHertz)
  Send p4 * aBar, -14, p6, 0.3, 0.12
endin

instr RoundBass
  aPhase = giTau * phasor:a(cpsmidinn(p5))
  aString = sin(aPhase) + (0.5 * sin(2 * aPhase) + 0.25 * sin(3 * aPhase)) * Strike(2.2)
  aString += 0.15 * sin(5 * aPhase) * Strike(0.4)
  Send p4 * aString * Strike(6) * linsegr:a(0, 0.008, 1, 0.05, 0), -12, 0, 0
endin

; Thumb on the low notes; the high ones are pulled, and snap against the frets.
instr SlapBass
  aPhase = giTau * phasor:a(cpsmidinn(p5))
  iSnap = p5 > 42 ? 1.6 : 0.9
  aBend = (0.9 + 2.2 * p4 * Strike(0.6)) * sin(aPhase) + iSnap * Strike(0.2) * sin(9 * aPhase)
  aString = 0.7 * sin(aPhase + aBend) + 0.7 * sin(aPhase)
  aFret = Band(White(), 2600, 1.5) * Strike(0.025) * iSnap
  Send p4 * (aString + aFret) * linsegr:a(0, 0.002, 1, 0.12, 0.7, 0.02, 0), -9, 0, 0
endin

; A thin pulse through a wah that opens as far as the stroke is hard.
instr Clav
  iHertz = cpsmidinn(p5)
  kWah = 500 + 2300 * p4 * expseg:k(0.3, 0.035, 1, 0.16, 0.25, 1, 0.2)
  aOut zdf_2pole buthp(vco2(1, iHertz, 2, 0.14), 260), kWah, 3.2
  Send p4 * aOut * Strike(1.3) * linsegr:a(0, 0.002, 1, 0.02, 0), -21, p6, 0.1
endin

; Drawbars, a percussive third harmonic, and a rotating speaker heard from both sides.
giDrawbars ftgen 0, 0, 4096, 10, 0.5, 1, 0.55, 0.6, 0, 0.35, 0, 0.25, 0, 0, 0, 0.08

instr Organ
  iHertz = cpsmidinn(p5)
  aRotor poscil 1, 6.4, -1, frac(6.4 * p2)
  aTone = poscil:a(1, iHertz / 2 * (1 + 0.004 * aRotor), giDrawbars)
  aTone = tanh(1.3 * aTone + poscil:a(0.5 * Strike(0.4), 3 * iHertz))
  aOut = p4 * buthp(aTone, 200) * linsegr:a(0, 0.004, 1, 0.025, 0)
  Send aOut * (1 + 0.35 * aRotor), -19, limit(p6 - 0.5, -1, 1), 0.25
  Send aOut * (1 - 0.35 * aRotor), -19, limit(p6 + 0.5, -1, 1), 0.25
endin

; A horn lips up to the note, and grows brighter as it is blown harder.
instr Horn
  kVibrato = poscil:k(linseg:k(0, 0.22, 0, 0.2, 0.18), 6)
  kHertz = cpsmidinn(p5) * 2 ^ ((linseg:k(-0.8, 0.03, 0) + kVibrato) / 12)
  kBlow linsegr 0, 0.018, 1, 0.09, 0.7, 0.5, 0.9, 0.05, 0
  aTube = zdf_2pole(Saw(kHertz) + 0.4 * Saw(kHertz * 1.003), 600 + 4200 * kBlow * kBlow, 0.8)
  Send p4 * (aTube + 0.9 * Band(aTube, 1350, 2)) * a(kBlow), -13.5, p6, 0.25, 0.06
endin
