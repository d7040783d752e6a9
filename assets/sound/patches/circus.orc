; The cartoon band's own instruments.

; A hard beater on a short bar, whose first overtone is tuned to the twelfth.
instr Xylophone
  p3 = 0.45
  iHertz = cpsmidinn(p5)
  aBar = poscil:a(Strike(p3), iHertz) + poscil:a(0.5 * Strike(0.16), 3 * iHertz)
  aBar += poscil:a(0.15 * Strike(0.05), 6.2 * iHertz) + Band(White(), 3000, 1) * Strike(0.012)
  Send p4 * aBar, -12, p6, 0.25, 0.04
endin

; A blurt of brass over a sine, which carries the weight.
instr Tuba
  iHertz = cpsmidinn(p5)
  kCorner = iHertz + expseg:k(200, 0.025, 1300, 0.14, 450, 1, 300)
  aBlurt = buthp(zdf_2pole(vco2(1, iHertz), kCorner, 1.3), 1.6 * iHertz)
  aLevel linsegr 0, 0.01, 1, 0.12, 0.7, 0.04, 0
  Send p4 * (aBlurt - poscil:a(0.7, iHertz)) * aLevel, -8, 0, 0.03
endin

; A hard stroke is on the high block, the others on the low one.
instr WoodBlock
  p3 = 0.1
  iHertz = p4 > 0.85 ? 1047 : 784
  aWood = poscil:a(Strike(p3), iHertz) + poscil:a(0.4 * Strike(0.04), 2.57 * iHertz)
  Send p4 * aWood, -14, -0.55, 0.2
endin

; A slide whistle that swoops up through an octave and a fifth to its note.
instr Swoop
  aHertz = cpsmidinn(p5) * expon:a(1 / 3, p3, 1) * (1 + poscil:a(0.012, 9))
  aTone = poscil:a(1, aHertz) + poscil:a(0.12, 3 * aHertz)
  Send p4 * aTone * linseg:a(0, 0.04, 0.7, p3 - 0.08, 1, 0.04, 0), -17, p6, 0.3
endin
