; Things that hit or explode.

; A sine that drops to iHertz as it dies: the weight of a blow.
opcode Thump, a, iio
  iHertz, iLength, iStart xin
  xout poscil:a(Strike(iLength, iStart), iHertz * (1 + 1.4 * Strike(iLength / 2, iStart)))
endop

; A struck panel, whose modes are not harmonics.
opcode Clank, a, iio
  iHertz, iLength, iStart xin
  aModes = poscil:a(1, iHertz) + poscil:a(0.7, iHertz * 1.59) + poscil:a(0.5, iHertz * 2.41)
  aModes += poscil:a(0.3, iHertz * 3.77)
  xout 0.4 * aModes * Strike(iLength, iStart) + White() * Strike(iLength / 5, iStart)
endop

instr Crash
  aFire = butlp(White(), expseg:k(6000, 0.25, 1600, p3 - 0.25, 400)) * Strike(4.6)
  aRoll = butlp(White(), 150) * (Strike(4) + Strike(2.6, 0.19))
  aBlast = 4.5 * aFire * (1 + randi:a(0.5, 35)) + 14 * aRoll + 1.6 * Thump(46, 1.3)
  aOut = 0.6 * butlp(tanh(aBlast + 1.5 * Clank(310, 0.5)), 7000)
  outs aOut, aOut
  ; Debris lands thickly at first, then thins out and fades.
  iPiece = 0
  while iPiece < 36 do
    iLate = (iPiece / 36) ^ 1.6
    schedule "Debris", 0.14 + 1.45 * iLate + random:i(0, 0.06), 0.4, 0.3 - 0.21 * iLate
    iPiece += 1
  od
endin

instr Debris
  aPiece Clank 380 * 2 ^ random:i(0, 2.8), random:i(0.08, 0.35)
  aOut = butlp(aPiece, 7000) * p4 * random:i(0.4, 1)
  outs aOut, aOut
endin

instr Bump
  aShell = 1.6 * butlp(Clank(215, 0.22), 2200) + 4 * Band(White(), 650, 1.2) * Strike(0.12)
  aOut = tanh(1.3 * Thump(78, 0.3) + aShell)
  outs aOut, aOut
endin

opcode Bang, a, ii
  iHertz, iStart xin
  aCrack = Band(White(), iHertz * 13, 0.7) * Strike(0.07, iStart)
  aPipe = Band(White(), iHertz * 3.5, 4) * Strike(0.24, iStart)
  xout tanh(5 * aCrack + 11 * aPipe + 1.5 * Thump(iHertz, 0.14, iStart))
endop

; p4: pitch of the pipe; p5, p6: times of further bangs, or 0 for none.
instr Backfire
  aOut Bang p4, 0
  if p5 > 0 then
    aOut += 0.75 * Bang(p4 * 1.2, p5)
  endif
  if p6 > 0 then
    aOut += 0.55 * Bang(p4 * 0.85, p6)
  endif
  aOut butlp aOut, 6000
  outs aOut, aOut
endin

; The paddle clicks, the actuator puffs, the gear goes home.
instr Shift
  aAir = Band(White(), 3400, 1.2) * Strike(0.14, 0.008)
  aGear = 0.8 * Clank(520, 0.07, 0.035) + Thump(115, 0.11, 0.035)
  aOut = butlp(tanh(0.45 * Clank(1450, 0.03) + 0.7 * aAir + aGear), 7000)
  outs aOut, aOut
endin

; Tyre against tyre: a dull blow and a chirp of rubber.
instr Nudge
  aChirp = poscil:a(Strike(0.24, 0.012), expon:a(1050, p3, 640) * (1 + randi:a(0.07, 260)))
  aRubber = 5 * Band(White(), 380, 1.4) * Strike(0.16) + 0.8 * butlp(Clank(150, 0.16), 1500)
  aOut = tanh(1.5 * Thump(64, 0.32) + aRubber + 0.4 * aChirp)
  outs aOut, aOut
endin

; A wing catches, and catches again.
instr Clatter
  aPanels = 1.5 * Clank(290, 0.2) + 0.9 * Clank(405, 0.22, 0.075) + 0.3 * Clank(660, 0.16, 0.15)
  aWeight = 1.2 * Thump(92, 0.24) + 0.6 * Thump(80, 0.2, 0.075)
  aOut = tanh(aWeight + butlp(aPanels, 3400) + 2.5 * Band(White(), 900, 1.2) * Strike(0.1))
  outs aOut, aOut
endin

; The car hits, goes up, and lands twice before it slides to rest.
instr Tumble
  aBlows = Strike(1.5) + 0.6 * Strike(1.1, 0.34) + 0.35 * Strike(1.6, 0.72)
  aCrush = butlp(White(), expon:k(5000, p3, 700)) * (1 + randi:a(0.8, 70)) * aBlows
  aWeight = Thump(52, 0.9) + 0.7 * Thump(62, 0.5, 0.34) + 0.5 * Thump(56, 0.7, 0.72)
  aPanels = Clank(245, 0.6) + 0.7 * Clank(372, 0.5, 0.34) + 0.5 * Clank(198, 0.7, 0.72)
  aSlide = Band(White(), expon:k(1900, p3, 650), 14) * Strike(2.6, 0.75)
  aRoll = butlp(White(), 140) * Strike(3.6)
  aWreck = 4 * aCrush + 1.7 * aWeight + 1.5 * aPanels + 4 * aSlide + 12 * aRoll
  aOut = 0.6 * butlp(tanh(aWreck), 7000)
  outs aOut, aOut
  iPiece = 0
  while iPiece < 24 do
    iLate = (iPiece / 24) ^ 1.3
    schedule "Debris", 0.36 + 1.2 * iLate + random:i(0, 0.06), 0.4, 0.26 - 0.19 * iLate
    iPiece += 1
  od
endin
