; The pitched instruments.

; A saw that starts anywhere in its cycle, so that detuned stacks do not all flange alike.
opcode Saw, a, k
  kHertz xin
  xout vco2(1, kHertz, 0, 0.5, random:i(0, 1))
endop

; The sine gives weight; the filtered saw keeps the line audible on small speakers.
instr Bass
  iHertz = cpsmidinn(p5)
  kCorner = 420 + 2300 * p4 * p4 * expseg:k(1, 0.16, 0.12, 1, 0.04)
  aEdge zdf_2pole vco2(1, iHertz), kCorner, 1.5
  aLevel linsegr 0, 0.003, 1, 0.14, 0.72, 0.025, 0
  ; The high-pass follows the pitch, so saw and sine add in the same phase on every note.
  aOut = buthp(tanh(1.4 * aEdge), 1.6 * iHertz) - poscil:a(0.55, iHertz)
  Send p4 * aOut * aLevel, -9.5, 0, 0
endin

; Scoops into each note and adds vibrato only to long ones, as a player would.
instr Lead
  kVibrato = poscil:k(linseg:k(0, 0.18, 0, 0.3, 0.2), 5.7)
  kHertz = cpsmidinn(p5) * 2 ^ ((linseg:k(-0.5, 0.035, 0) + kVibrato) / 12)
  aCore = vco2(0.7, kHertz, 2, 0.36 + poscil:k(0.07, 0.9)) + poscil:a(0.16, kHertz / 2)
  kCorner = 1500 + kHertz * linseg:k(2, 0.015, 6, 0.25, 3.4)
  aLevel = p4 * linsegr:a(0, 0.007, 1, 0.16, 0.8, 0.06, 0)
  ; A pulse wave carries DC, which the envelope would turn into a thud.
  Send zdf_2pole(buthp(aCore, 150), kCorner, 1) * aLevel, -14.5, p6, 0.22, 0.3
  Send butlp(Saw(kHertz * 1.005), kCorner) * aLevel, -24, -0.8, 0.2
  Send butlp(Saw(kHertz * 0.995), kCorner) * aLevel, -24, 0.8, 0.2
endin

instr Brass
  iHertz = cpsmidinn(p5)
  kCorner = iHertz + expseg:k(700, 0.035, 4800, 0.22, 2000, 1, 1600)
  aLevel = p4 * linsegr:a(0, 0.012, 1, 0.2, 0.7, 0.08, 0)
  aSharp = zdf_2pole(Saw(iHertz * 1.004), kCorner, 1)
  aFlat = zdf_2pole(Saw(iHertz * 0.996), kCorner, 1)
  Send aSharp * aLevel, -19, limit(p6 - 0.4, -1, 1), 0.3, 0.1
  Send aFlat * aLevel, -19, limit(p6 + 0.4, -1, 1), 0.3, 0.1
endin

; Each side has its own oscillators: wide, and nothing cancels for good in mono.
instr Pad
  iHertz = cpsmidinn(p5)
  aLevel = p4 * ampdb(-28) * linsegr:a(0, 0.07, 1, 0.2, 0)
  aLeft = Saw(iHertz * 0.995) + 0.7 * Saw(iHertz * 1.003) + 0.5 * Saw(iHertz * 2.005)
  aRight = Saw(iHertz * 1.005) + 0.7 * Saw(iHertz * 0.997) + 0.5 * Saw(iHertz * 1.995)
  gaBedLeft += butlp(aLeft, 3000) * aLevel
  gaBedRight += butlp(aRight, 3000) * aLevel
endin

; An FM electric piano: harder strokes are brighter, and the high modulator is the tine.
instr Keys
  aPhase = giTau * phasor:a(cpsmidinn(p5))
  aBend = (0.7 + 1.6 * p4 * Strike(1.4)) * sin(aPhase) + 0.3 * Strike(0.15) * sin(11 * aPhase)
  aOut = sin(aPhase + aBend) * Strike(4) * linsegr:a(0, 0.002, 1, 0.06, 0)
  Send p4 * buthp(aOut, 140), -19, p6, 0.25
endin

instr Pluck
  iHertz = cpsmidinn(p5)
  aOut zdf_2pole vco2(1, iHertz, 2, 0.28), iHertz + expseg:k(6500, 0.12, 900, 1, 400), 1.4
  aOut buthp aOut, 200
  Send p4 * aOut * Strike(0.5) * linsegr:a(1, 0.01, 1, 0.05, 0), -19, p6, 0.2, 0.25
endin

instr Bell
  aPhase = giTau * phasor:a(cpsmidinn(p5))
  aTone = sin(aPhase + 1.1 * Strike(0.7) * sin(3 * aPhase)) + 0.25 * sin(2.003 * aPhase)
  Send p4 * aTone * Strike(2.4) * linsegr:a(1, 0.01, 1, 0.22, 0), -16, p6, 0.35, 0.3
endin
