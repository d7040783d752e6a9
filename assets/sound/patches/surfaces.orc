; What the car runs on, against and through. All of these loop.

; Rubber that sticks and slips: a pitch that never holds still, with its harmonics.
opcode Squeal, a, i
  iHertz xin
  aPhase = giTau * phasor:a(iHertz) + 9 * Wander(11) + 2.2 * Wander(60) + 0.6 * Wander(420)
  aTone = sin(aPhase) + 0.42 * sin(2 * aPhase) + 0.16 * sin(3 * aPhase) + 0.05 * sin(4 * aPhase)
  xout aTone * (1 + 0.35 * Wander(45))
endop

instr Skid
  aScrub = Band(Hiss(), 1300, 1.2) + 2 * Band(Hiss(), 260, 1)
  aOut = Squeal(930) + 0.5 * Squeal(1085) + 0.25 * Squeal(790) + 1.5 * aScrub
  outs aOut, aOut
endin

instr Grass
  aRumble = tanh(14 * Band(Hiss(), 85, 1.1)) * (1 + 0.3 * Wander(36))
  aClods = Band(Hiss(), 380, 1.3) * Spatter(90)
  aSwish = butlp(Band(Hiss(), 2600, 0.7), 6500) * (1 + 0.5 * Wander(25))
  aOut = aRumble + 6 * aClods + 0.8 * aSwish
  outs aOut, aOut
endin

; Ridges strike the front wheel, then the rear, and ring the tyre and the tub.
instr Kerb
  aRidge = exp(-7 * phasor:a(32)) + 0.5 * exp(-7 * phasor:a(32, 0.6))
  aBlow = aRidge * (1 + 0.2 * Wander(32))
  aBody = 1.6 * Band(aBlow, 96, 3) + 3 * Band(aBlow, 205, 4) + 4 * Band(aBlow, 420, 4)
  aSlap = Band(Hiss(), 950, 1) * aBlow
  aOut = butlp(tanh(2.5 * aBody) + 1.8 * aSlap, 3500)
  outs aOut, aOut
endin

; Grit excites the inharmonic modes of a steel barrier, each swelling in its own time.
instr Scrape
  aGrit = Hiss() * (0.35 + 2 * Spatter(260))
  aRing = Band(aGrit, 617, 45) * (1 + 0.6 * Wander(9))
  aRing += Band(aGrit, 1043, 60) * (1 + 0.7 * Wander(12))
  aRing += Band(aGrit, 1711, 70) * (1 + 0.7 * Wander(14))
  aRing += Band(aGrit, 2489, 80) * (0.7 + 0.6 * Wander(17))
  aRing += Band(aGrit, 3671, 90) * (0.5 + 0.4 * Wander(21))
  aGrind = 2.5 * Band(aGrit, 240, 1.2) + 0.7 * Band(aGrit, 1900, 0.8)
  aSparks = buthp(Hiss(), 4500) * Spatter(130)
  aOut = butlp(tanh(10 * aRing + aGrind) + 0.3 * aSparks, 8000)
  outs aOut, aOut
endin

; Gusts are shallow and quick: a slow one would give the length of the loop away.
instr Wind
  aRush = Band(Hiss(), 520, 0.6) * (1 + 0.12 * Wander(7))
  aBuffet = Band(Hiss(), 120, 0.9) * (1 + 0.3 * Wander(16))
  aAir = Band(Hiss(), 1900, 0.7) * (1 + 0.15 * Wander(9))
  aOut = butlp(aRush + 1.4 * aBuffet + 0.25 * aAir, 5000)
  outs aOut, aOut
endin

; Grit under the tread, and stones flung against the floor of the car.
instr Gravel
  aRoll = Band(Hiss(), 130, 1) * (1 + 0.4 * Wander(40))
  aGrit = Band(Hiss(), 1500, 0.6) * (0.2 + 1.6 * Spatter(700))
  aStones = Band(Hiss() * Spatter(170), 720, 5) + 0.7 * Band(Hiss() * Spatter(230), 1900, 7)
  aStones += 0.5 * Band(Hiss() * Spatter(300), 3300, 8)
  aOut = butlp(tanh(3.5 * aRoll + 1.2 * aGrit + 5 * aStones), 7500)
  outs aOut, aOut
endin

; Snow packs in tiny collapses, which come in clusters and creak; it muffles everything else.
instr Snow
  aPacking = 0.35 + limit(0.3 + Wander(28), 0, 1)
  aGrains = Hiss() * Spatter(520) * aPacking
  aCrunch = Band(aGrains, 950, 1.4) + 0.5 * Band(aGrains, 2300, 2)
  aCreak = Band(aGrains, 480 + 110 * k(Wander(19)), 9)
  aHush = Band(Hiss(), 170, 0.8)
  aOut = butlp(tanh(4 * aCrunch + 8 * aCreak + 1.5 * aHush), 4200)
  outs aOut, aOut
endin

; Water torn from the tread, and drumming on the bodywork.
instr Spray
  aSheet = Band(Hiss(), 3600, 0.6) * (1 + 0.18 * Wander(21))
  aSizzle = buthp(Hiss(), 5500) * Spatter(1400)
  aWash = Band(Hiss(), 950, 0.8) * (1 + 0.35 * Wander(34))
  aDrum = Band(Hiss(), 260, 1.2) * (0.4 + Spatter(120))
  aOut = butlp(aSheet + 0.6 * aSizzle + 1.1 * aWash + 1.8 * aDrum, 9000)
  outs aOut, aOut
endin

; The car ahead sheds vortices, thirteen a second, and each one slaps the helmet.
instr Slipstream
  aVortex = 0.5 + 0.5 * Waver(13, 2.4 * Wander(7))
  aSlap = 0.25 + aVortex * aVortex * (1 + 0.4 * Wander(15))
  aBuffet = tanh(12 * Band(Hiss(), 95, 1)) + 3.5 * Band(Hiss(), 330, 0.9)
  aHollow = Band(Hiss(), 820 + 130 * k(Wander(6)), 5)
  aTear = Band(Hiss(), 2100, 0.8) * aSlap
  aOut = butlp(aBuffet * aSlap + 1.6 * aHollow + 0.45 * aTear, 4500)
  outs aOut, aOut
endin
