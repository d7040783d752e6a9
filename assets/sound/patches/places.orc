; What is heard beside the road. Each place is a periodic bed; the calls over it are scored, and
; use no noise, so that they are the same each time round.

gaCalls init 0

; Once a loop: rises to 1 at iPeak (a share of the loop), over iRise seconds, and falls in iFall.
opcode Swell, a, iii
  iPeak, iRise, iFall xin
  aTime = phasor:a(1 / $SECONDS, frac(1 - iPeak + iRise / $SECONDS)) * $SECONDS
  aUp = limit(aTime / iRise, 0, 1)
  aDown = limit(1 - (aTime - iRise) / iFall, 0, 1)
  xout aUp * aUp * (3 - 2 * aUp) * aDown * aDown
endop

instr Woods
  aLeaves = Band(Hiss(), 2400, 0.5) * (1 + 0.4 * Wander(0.8) + 0.2 * Wander(14))
  aOut = 0.035 * aLeaves + 0.13 * Band(Hiss(), 380, 0.6) * (1 + 0.3 * Wander(0.6))
  outs aOut, aOut
endin

; A breaker booms, and its foam hisses up the beach after it.
opcode Breaker, a, i
  iWhen xin
  aBreak = Swell(iWhen, 1.1, 3.4)
  aBoom = butlp(Hiss(), 260 + 1900 * k(aBreak * aBreak)) * aBreak
  aFoam = Band(Hiss(), 3800, 0.6) * (0.6 + Spatter(900)) * Swell(iWhen + 0.1, 1.2, 3.8)
  xout 1.6 * aBoom + 0.45 * aFoam
endop

instr Surf
  aSea = 0.9 * Band(Hiss(), 170, 0.6) + 0.2 * Band(Hiss(), 900, 0.5)
  aOut = butlp(Breaker(0.2) + 0.75 * Breaker(0.68) + aSea, 8000)
  outs aOut, aOut
endin

; Wind over an edge: the harder it blows, the higher it sings.
opcode Howl, a, aii
  aGust, iHertz, iQ xin
  xout Band(Hiss(), iHertz * (1 + 0.3 * k(aGust)), iQ) * (1 + 0.7 * aGust) * sqrt(iQ)
endop

instr Desert
  aGust = 0.75 * Wander(0.6) + 0.25 * Wander(2.5)
  aSand = Band(Hiss(), 5200, 0.9) * (0.3 + Spatter(1600)) * (1 + aGust) * (1 + aGust)
  aWings = 0.5 + 0.5 * Waver(46, 2 * Wander(5))
  aCicadas = Band(Hiss(), 4300, 14) * aWings * (Swell(0.3, 1.4, 1.6) + 0.7 * Swell(0.8, 0.9, 1.2))
  aOut = 1.2 * Howl(aGust, 260, 0.8) + 0.3 * Howl(aGust, 610, 16) + 0.08 * aSand + 1.1 * aCicadas
  outs aOut, aOut
endin

instr Blizzard
  aGust = 0.7 * Wander(0.9) + 0.3 * Wander(3.5)
  aVoices = Howl(aGust, 520, 30) + 0.6 * Howl(Wander(1.1), 830, 40) + 0.3 * Howl(aGust, 1370, 45)
  aRoar = 1.3 * Howl(aGust, 150, 0.8) * (1 + 0.3 * Wander(13)) + 0.5 * Howl(aGust, 900, 0.6)
  aIce = Band(Hiss(), 5000, 0.8) * (0.3 + Spatter(1100)) * (1 + 0.8 * aGust)
  aOut = butlp(0.9 * aVoices + aRoar + 0.2 * aIce, 8000)
  outs aOut, aOut
endin

; A car in a nearby street, level with us at iWhen.
opcode Traffic, a, ii
  iWhen, iHertz xin
  aNear = Swell(iWhen, 1.3, 2.2)
  aPhase = giTau * phasor:a(iHertz) + 45 * Swell(iWhen, 1.6, 3)
  aMotor = sin(aPhase + 1.8 * sin(aPhase))
  xout (Band(Hiss(), 500 + 700 * k(aNear), 0.9) + 0.035 * aMotor) * aNear
endop

instr City
  aHum = 1.7 * Band(Hiss(), 110, 0.8) + 0.5 * Band(Hiss(), 520, 0.5) * (1 + 0.2 * Wander(1))
  aCars = Traffic(0.14, 92) + 0.7 * Traffic(0.47, 124) + 1.1 * Traffic(0.76, 71)
  aSiren = Waver(860, 300 * Waver(0.6, a(0))) * Swell(0.6, 2.5, 3.5)
  gaCalls += 0.028 * aSiren
  aOut = butlp(aHum + 0.9 * aCars, 5000)
  outs aOut, aOut
endin

instr Rain
  aSheet = Band(Hiss(), 3000, 0.4) * (1 + 0.15 * Wander(0.9))
  aPatter = Band(Hiss() * Spatter(420) ^ 3, 2300, 1.5) + Band(Hiss() * Spatter(160) ^ 3, 950, 3)
  aThunder = butlp(butlp(Hiss(), 170), 240) * (1 + 0.7 * Wander(9)) * Swell(0.35, 0.9, 5.5)
  aOut = butlp(0.22 * aSheet + 2 * aPatter + 0.4 * Band(Hiss(), 450, 0.6) + 3 * aThunder, 9000)
  outs aOut, aOut
endin

; iCount people, each with a pitch, a vowel and a rhythm of syllables of their own.
opcode Voices, a, ai
  aCheer, iCount xin
  aPhase = phasor:a(round(random:i(150, 400))) + 20 + 9 * Wander(1.5) + 1.2 * Wander(7)
  aThroat = frac(aPhase) - 0.5 + 0.6 * Hiss()
  kVowel = k(Wander(4))
  aMouth = Band(aThroat, 680 + 200 * kVowel, 4) + 0.8 * Band(aThroat, random:i(1050, 1700), 5)
  aOut = aMouth * limit(0.25 + 0.7 * Wander(5) + 0.7 * aCheer, 0, 1.5)
  if iCount > 1 then
    aOut += Voices(aCheer, iCount - 1)
  endif
  xout aOut
endop

instr Crowd
  aCheer = Swell(0.25, 1.2, 3.5) + 0.7 * Swell(0.72, 1, 3)
  aFar = (Band(Hiss(), 720, 1.6) + 0.6 * Band(Hiss(), 1250, 2) + 0.15 * Band(Hiss(), 2700, 3))
  aHands = Band(Hiss() * Spatter(330) ^ 2, 1900, 1) * (0.3 + Swell(0.36, 1.3, 4))
  gaCalls += 0.22 * Voices(aCheer, 36)
  aOut = 0.55 * aFar * (1 + 0.7 * aCheer) + 0.6 * aHands + 0.5 * Band(Hiss(), 260, 1)
  outs aOut, aOut
endin

instr Volcano
  aHeave = 1 + 0.3 * Wander(1.2) + 0.3 * Wander(11)
  aBlast = Swell(0.3, 0.12, 3) + 0.6 * Swell(0.78, 0.2, 2.2)
  aRumble = tanh(16 * Band(Hiss(), 58, 1.2)) * aHeave + 3.5 * Band(Hiss(), 170, 1) * aHeave
  aBoom = butlp(Hiss(), 160 + 650 * k(aBlast)) * aBlast * (1 + 0.5 * Wander(24))
  aSteam = Band(Hiss(), 3200, 1) * (0.15 + Swell(0.56, 0.7, 2))
  aEmbers = Band(Hiss() * Spatter(240) ^ 4, 2000, 1.2)
  aOut = 0.2 * aRumble + 1.5 * aBoom + 0.09 * aSteam + 0.9 * aEmbers
  outs aOut, aOut
endin

; The calls all take p4: level; p5, p6: first and last pitch.

; p7: depth of the warble, as a share of the pitch.
instr Chirp
  aPhase = giTau * phasor:a(expon:a(p5, p3, p6) * (1 + poscil:a(p7, 48)))
  gaCalls += p4 * (sin(aPhase) + 0.08 * sin(2 * aPhase)) * sin($M_PI * linseg:a(0, p3, 1))
endin

instr Gull
  aPhase = giTau * phasor:a(expseg:a(0.7 * p5, 0.2 * p3, p5, 0.8 * p3, p6))
  gaCalls += p4 * sin(2 * aPhase + 1.3 * sin(aPhase)) * sin($M_PI * linseg:a(0, p3, 1))
endin

; Here the two pitches sound together.
instr Hooter
  aReeds = Band(vco2(1, p5) + vco2(1, p6), 1100, 1.2)
  gaCalls += p4 * aReeds * linseg:a(0, 0.02, 1, p3 - 0.06, 0.9, 0.04, 0)
endin

; A drip, or with a low pitch a bubble of lava.
instr Plop
  gaCalls += poscil:a(p4 * Strike(p3), expon:a(p5, p3, p6))
endin

; Sets the calls at a distance. Unlike the desk's reverb, this one never varies, so it loops.
instr Outdoors
  aOut = gaCalls + 0.3 * butlp(reverb(gaCalls, 1.3), 5000)
  outs aOut, aOut
  clear gaCalls
endin
