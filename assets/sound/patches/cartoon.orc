; The sounds of a gem rally. Thump, Clank and Debris come from impacts.orc, Bubble and Droplet
; from motion.orc, and Glide, Ray, Blast and Play from weapons.orc.

; Plays a sound without saturation, so that notes that overlap stay pure.
opcode PlayClean, 0, a
  aIn xin
  outs aIn, aIn
endop

; Opens at iStart and is shut iLength seconds later, taking iEdge seconds over each.
opcode Puff, a, iii
  iStart, iLength, iEdge xin
  aTime line -iStart, 1, 1 - iStart
  aOpen = limit(aTime / iEdge, 0, 1) * limit((iLength - aTime) / iEdge, 0, 1)
  xout 0.5 - 0.5 * cos($M_PI * aOpen)
endop

; A stopped pipe: nearly a sine, with a third harmonic and some breath.
opcode Pipe, a, k
  kHertz xin
  aPhase = giTau * phasor:a(kHertz)
  xout sin(aPhase) + 0.07 * sin(2 * aPhase) + 0.15 * sin(3 * aPhase) + Band(White(), kHertz, 9)
endop

; A twanged coil: its pitch climbs from iHertz, and wobbles less and less.
opcode Coil, a, iio
  iHertz, iLength, iStart xin
  kWobble poscil Glide(0.3, 0.06, iLength), Glide(12, 19, iLength)
  kHertz = Glide(iHertz, 2 * iHertz, iLength / 2) * (1 + kWobble)
  aWire = vco2(1, kHertz)
  aTwang = 1.6 * Band(aWire, kHertz * Glide(3, 7, iLength / 2), 4) + poscil:a(0.5, kHertz)
  xout aTwang * Strike(2.4 * iLength, iStart)
endop

; p4: level; p5: MIDI pitch; p6: how long it rings. The twin a few hertz away is the shimmer, and
; the inharmonic partial is the glass. An octave up, all of it is still below half the sample rate.
instr Glass
  iHertz = cpsmidinn(p5)
  aRing = (poscil:a(1, iHertz) + poscil:a(0.22, iHertz + 7)) * Strike(p6)
  aRing += poscil:a(0.3 * Strike(p6 / 2), 2 * iHertz)
  aRing += poscil:a(0.25 * Strike(p6 / 5), 2.76 * iHertz)
  PlayClean p4 * butlp(aRing, 7000)
endin

instr Boing
  Play 1.5 * Coil(135, p3) + 0.9 * Thump(120, 0.08)
endin

; A reed in a brass flare, squeezed twice.
instr BulbHorn
  kSqueeze linseg 0.85, 0.04, 1, 0.07, 0.97, 0.04, 0.85, 0.05, 1.03, 0.12, 1, 0.1, 0.82
  aReed vco2 1, 349 * kSqueeze, 2, 0.2
  aFlare = Band(aReed, 1050, 3) + 0.9 * Band(aReed, 1750, 4) + 0.4 * Band(aReed, 2900, 5)
  aBulb = Puff(0, 0.12, 0.015) + Puff(0.15, 0.27, 0.025)
  Play 2 * aFlare * aBulb + 0.6 * Thump(130, 0.07)
endin

; It squeaks as it is squashed, and again as it breathes in.
instr RubberDuck
  kHertz linseg 850, 0.06, 1500, 0.07, 1580, 0.06, 1100, 0.03, 1350, 0.05, 1250, 0.13, 780
  aReed = Ray(kHertz * (1 + randi:k(0.025, 160)), 1, 1.1)
  aSqueak = Band(aReed, 2300, 1) * (1 + poscil:a(0.25, 75))
  Play 1.3 * aSqueak * (Puff(0, 0.19, 0.02) + 0.6 * Puff(0.22, 0.17, 0.03)) + 0.6 * Thump(150, 0.07)
endin

; The pan goes on quivering in the hand.
instr FryingPan
  kHertz = 523 * (1 + poscil:k(0.012, 11))
  aIron = poscil:a(Strike(1.3), kHertz) + poscil:a(0.8 * Strike(1.1), 1.72 * kHertz)
  aIron += poscil:a(0.7 * Strike(0.9), 2.33 * kHertz) + poscil:a(0.5 * Strike(0.5), 3.91 * kHertz)
  aIron += poscil:a(0.35 * Strike(0.35), 5.4 * kHertz) + poscil:a(0.2 * Strike(0.2), 7.1 * kHertz)
  Play 0.7 * aIron * (1 + poscil:a(0.4, 11)) + Clank(810, 0.07) + 0.7 * Thump(160, 0.07)
endin

; Two billiard balls meet, and a clock's bird falls from G to E.
instr Cuckoo
  aClack = 2.5 * Clank(1900, 0.045) + 1.2 * Clank(2300, 0.03, 0.055) + Thump(420, 0.05)
  aBird = Pipe(783.99) * Puff(0.13, 0.13, 0.025) + Pipe(659.26) * Puff(0.32, 0.24, 0.04)
  Play aClack + 0.5 * aBird
endin

instr SlideWhistle
  kHertz = Glide(480, 1570, 0.85 * p3) * (1 + poscil:k(0.015, 13))
  PlayClean Pipe(kHertz) * linseg:a(0, 0.025, 0.8, 0.6 * p3, 1, 0.4 * p3 - 0.025, 0)
endin

instr Landing
  aTyres = 3 * Band(White(), 420, 1.2) * Strike(0.11)
  Play 1.7 * Thump(68, 0.28) + aTyres + 0.5 * Coil(175, p3, 0.05)
endin

; A whistle swung on a string, faster and faster.
instr Whirl
  kTurn poscil 1, Glide(7, 15, p3), -1, 0.75
  kHertz = Glide(600, 1150, p3) * 2 ^ (0.3 * kTurn)
  aWhirl = 0.4 * Pipe(kHertz) + 2 * Band(White(), 2 * kHertz, 3)
  PlayClean aWhirl * a(1 + 0.65 * kTurn) * linseg:a(0, 0.04, 1, 0.5 * p3, 1, 0.5 * p3 - 0.04, 0)
endin

; A trombone behind a plunger. p4: MIDI pitch; p5: how far it sags; p6: how often the mute opens.
instr Wah
  kMute = 0.5 - 0.5 * cos(giTau * line:k(0, p3, p6))
  kHertz = cpsmidinn(p4) * 2 ^ ((0.3 * kMute - line:k(0, p3, p5)) / 12)
  aTube zdf_2pole vco2(1, kHertz), 480 + 1200 * kMute, 3.5
  Play 0.7 * aTube * Puff(0, p3, 0.15 * p3)
endin

; The burner catches with a pop and a whump, and roars away.
instr Turbo
  aCatch = 2 * Band(White(), 1900, 1) * Strike(0.04) + 1.4 * Thump(75, 0.3, 0.03)
  aRoar = 3.5 * Band(White(), Glide(350, 3600, 0.6 * p3), 2.2) + 4 * butlp(White(), 300)
  aRoar = aRoar * (1 + poscil:a(0.3, Glide(20, 48, p3))) + poscil:a(0.2, Glide(260, 2100, p3))
  Play aCatch + aRoar * linseg:a(0, 0.1, 1, 0.15, 0.9, p3 - 0.25, 0) ^ 2
endin

instr Dunk
  aPlunge = 5 * Band(White(), Glide(900, 220, 0.25), 1.2) * Strike(0.45) + 1.3 * Thump(70, 0.3)
  aSheet = Band(White(), expseg:k(1200, 0.12, 3800, p3, 1800), 0.8) * (1 + randi:a(0.7, 120))
  Play aPlunge + 2.2 * aSheet * Strike(1.2) * linseg:a(0, 0.05, 1, 1, 1)
  iDrop = 0
  while iDrop < 18 do
    schedule "Droplet", 0.15 + 0.03 * iDrop + random:i(0, 0.04), 0.06, 0.2 - 0.008 * iDrop
    iDrop += 1
  od
  iGlug = 0
  while iGlug < 4 do
    schedule "Glug", 0.5 + 0.16 * iGlug, 0.15, 290 - 35 * iGlug, 0.9 - 0.1 * iGlug
    iGlug += 1
  od
endin

; p4: pitch; p5: level.
instr Glug
  aGulp = Ray(Glide(p4, 2.4 * p4, p3), 1, 0.5)
  Play p5 * aGulp * Puff(0, p3, 0.012) * Strike(2.5 * p3)
endin

; A thick plop, then fat in a hot pan.
instr Sizzle
  aPlop = Ray(Glide(380, 90, 0.14), 1, 1) * Strike(0.3)
  aHiss = Band(White(), Glide(5600, 3200, p3), 1.1) * (1 + randh:a(0.7, 110))
  aSpit = 5 * Band(dust2:a(1, Glide(260, 40, p3)), 2400, 1.5)
  Play 1.2 * aPlop + (1.1 * aHiss + aSpit) * linseg:a(0, 0.05, 1, 0.25, 0.8, p3 - 0.3, 0)
  iBubble = 0
  while iBubble < 5 do
    schedule "Bubble", 0.25 + 0.13 * iBubble + random:i(0, 0.05), 0.12, 0.4 - 0.06 * iBubble
    iBubble += 1
  od
endin

; One tone of the siren. p4: MIDI pitch.
instr ToySiren
  kHertz = cpsmidinn(p4) * 2 ^ ((linseg:k(-0.8, 0.05, 0) + poscil:k(0.1, 9)) / 12)
  aHorn = butlp(vco2(1, kHertz, 10), 2400)
  PlayClean aHorn * Puff(0, p3, 0.06) * line:a(1, p3, 0.7)
endin

instr BombDrop
  kHertz = line:k(2100, p3, 620) * (1 + poscil:k(0.006, 10))
  PlayClean Pipe(kHertz) * linseg:a(0, 0.04, 0.45, p3 - 0.04, 1)
endin

; Ka-boom: a pop, then a blast over a kettledrum whose skin goes slack.
instr BombHit
  aKettle = Ray(Glide(200, 55, 0.7) * (1 + poscil:k(0.08, 13)), 1.5, 1.3) * Strike(1.3, 0.07)
  Play 0.5 * Blast(190, 1800, 0.08) + Blast(58, 420, 1.2, 0.07) + 1.5 * aKettle
  iPiece = 0
  while iPiece < 6 do
    schedule "Debris", 0.4 + 0.09 * iPiece + random:i(0, 0.05), 0.4, 0.2 - 0.025 * iPiece
    iPiece += 1
  od
endin
