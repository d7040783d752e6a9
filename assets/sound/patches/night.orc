; The synthesisers of the night race.

; A sequenced bass that gives way to the kick. Its filter opens and closes over eight bars.
instr Motor
  iHertz = cpsmidinn(p5)
  iSweep = 0.5 - 0.5 * cos(giTau * p2 * $TEMPO / 60 / 32)
  kCorner = 260 + (1100 + 1900 * iSweep) * p4 * expseg:k(1, 0.11, 0.12, 1, 0.1)
  aEdge zdf_2pole vco2(1, iHertz) + 0.5 * vco2(1, 2.006 * iHertz), kCorner, 2.4
  aOut = buthp(tanh(1.6 * aEdge), 1.6 * iHertz) - poscil:a(0.6, iHertz)
  aLevel = p4 * linsegr:a(0, 0.003, 1, 0.1, 0.7, 0.015, 0) * (1 - 0.55 * limit(gaDuck, 0, 1))
  Send aOut * aLevel, -10.5, 0, 0
endin

; Five saws, spread in pitch and across the stage.
instr Neon
  kVibrato = poscil:k(linseg:k(0, 0.3, 0, 0.5, 0.16), 5.2)
  kHertz = cpsmidinn(p5) * 2 ^ (kVibrato / 12)
  kCorner = kHertz + expseg:k(2500, 0.03, 6000, 0.6, 3200, 1, 2800)
  aLevel = p4 * linsegr:a(0, 0.012, 1, 0.3, 0.85, 0.14, 0)
  Send butlp(Saw(kHertz), kCorner) * aLevel, -15, p6, 0.4, 0.45
  Send butlp(Saw(kHertz * 1.004) + Saw(kHertz * 0.991), kCorner) * aLevel, -22, -0.9, 0.3
  Send butlp(Saw(kHertz * 0.996) + Saw(kHertz * 1.009), kCorner) * aLevel, -22, 0.9, 0.3
endin

; A hollow square that slides up into each note.
instr Ghost
  kVibrato = poscil:k(linseg:k(0, 0.25, 0, 0.4, 0.25), 5.5)
  kHertz = cpsmidinn(p5) * 2 ^ ((linseg:k(-1.5, 0.06, 0) + kVibrato) / 12)
  aOut zdf_2pole vco2(1, kHertz, 10), 900 + 2.5 * kHertz, 1.3
  Send p4 * aOut * linsegr:a(0, 0.015, 1, 0.3, 0.8, 0.1, 0), -18.5, p6, 0.4, 0.55
endin

; A resonant blip whose filter drifts over four bars, so that an arpeggio never stands still.
instr Spark
  iHertz = cpsmidinn(p5)
  iSweep = 0.5 - 0.5 * cos(giTau * p2 * $TEMPO / 60 / 16)
  aOut zdf_2pole Saw(iHertz), iHertz + (1500 + 4500 * iSweep) * expon:k(1, 0.15, 0.2), 3.5
  Send p4 * aOut * Strike(0.6) * linsegr:a(1, 0.01, 1, 0.04, 0), -16.5, p6, 0.2, 0.4
endin

; Strings that open slowly through each chord.
instr Haze
  iHertz = cpsmidinn(p5)
  kCorner expseg 900, p3, 4200, 1, 2000
  aLevel = p4 * ampdb(-28.5) * linsegr:a(0, 0.2, 1, 0.45, 0)
  aLeft = Saw(iHertz * 0.993) + Saw(iHertz * 1.002) + 0.6 * Saw(iHertz * 2.008)
  aRight = Saw(iHertz * 1.007) + Saw(iHertz * 0.998) + 0.6 * Saw(iHertz * 1.992)
  gaBedLeft += zdf_2pole(aLeft, kCorner, 1.4) * aLevel
  gaBedRight += zdf_2pole(aRight, kCorner, 1.4) * aLevel
endin
