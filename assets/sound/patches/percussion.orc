; What is played beside the kit.

instr SoftKick
  p3 = 0.3
  aBody poscil Strike(0.45) * linseg:a(1, 0.2, 1, 0.1, 0), 54 + 80 * Strike(0.1)
  Send p4 * (aBody + 0.25 * Band(White(), 1500, 1) * Strike(0.02)), -5, 0, 0
endin

instr Rim
  p3 = 0.12
  aWood = poscil:a(Strike(0.08), 470) + poscil:a(0.7 * Strike(0.05), 1690)
  Send p4 * tanh(aWood + Band(White(), 2600, 1) * Strike(0.03)), -8, -0.15, 0.4
endin

instr Shaker
  p3 = 0.1
  Send p4 * Band(White(), 7200, 1.4) * expseg:a(0.02, 0.014, 1, 0.086, 0.002), -9, -0.45, 0.1
endin

instr Cowbell
  p3 = 0.25
  aIron = Band(vco2(1, 587, 10) + vco2(1, 880, 10), 1000, 1.6)
  Send p4 * aIron * (Strike(0.06) + 0.5 * Strike(p3)), -20, -0.5, 0.15
endin

; A hard stroke is on the high drum, the others on the low one.
instr Conga
  p3 = 0.25
  iHertz = p4 > 0.85 ? 294 : 220
  aSkin poscil Strike(p3), iHertz * (1 + 0.2 * Strike(0.05))
  Send p4 * (aSkin + Band(White(), 2000, 1) * Strike(0.025)), -14, 0.55, 0.15
endin

; A snare in a huge room whose door is slammed.
instr GatedSnare
  p3 = 0.26
  aGate linseg 0, 0.004, 1, 0.2, 0.45, 0.03, 0
  aHead = poscil:a(Strike(0.25), 165 + 90 * Strike(0.06)) + buthp(White(), 1500) * Strike(0.12)
  Send p4 * tanh(1.6 * aHead), -7, 0, 0.3
  Send p4 * Band(White(), 1900, 0.45) * aGate, -9, -0.8, 0.2
  Send p4 * Band(White(), 1900, 0.45) * aGate, -9, 0.8, 0.2
endin
