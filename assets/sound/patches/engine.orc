; A V8: a train of exhaust pulses, sent down two pipes.

giFiring = 220
; No two cylinders are equally strong. The pattern repeats every 2, 4 and 8 firings, which
; puts the growl at 110, 55 and 27.5 Hz and at their multiples between the harmonics.
giCylinders ftgen 0, 0, 8, -2, 1.0, 0.42, 0.74, 0.62, 1.0, 0.36, 0.62, 0.70

; A higher iSharpness narrows each pulse; iRoughness varies one combustion from the next.
opcode Firings, a, ii
  iSharpness, iRoughness xin
  aCycle = phasor:a(giFiring / 8) + 1 + 0.0035 * Wander(14) + 0.002 * Wander(110)
  aStrength table aCycle, giCylinders, 1, 0, 1
  aPhase = frac(aCycle * 8)
  aPulse = aPhase * iSharpness * exp(1 - aPhase * iSharpness) * (1 - aPhase)
  xout aPulse * aStrength * (1 + iRoughness * Wander(giFiring))
endop

; An open end reflects a pulse upside down, and duller.
opcode Pipe, a, aii
  aIn, iRoundTrip, iReflection xin
  aBack delayr iRoundTrip
  aOut = aIn - iReflection * tone(aBack, 2200)
  delayw aOut
  xout aOut
endop

instr Engine
  aPulses Firings 15, 0.24
  aGas = buthp(aPulses, 45)
  aExhaust = Pipe(aGas, 0.00235, 0.42) + 0.6 * Pipe(aGas, 0.0033, 0.5)
  aHowl = 1.2 * Band(aExhaust, 900, 2.5) + 1.8 * Band(aExhaust, 1400, 2.5)
  aRasp = Band(Hiss(), 1700, 0.9) * aPulses
  aGrowl = Waver(giFiring / 2, 0.4 * Wander(18))
  aOut = tanh(1.1 * (aExhaust + aHowl)) + 0.7 * aRasp + 0.17 * aGrowl
  ; Top speed moves this range to 3-5 kHz, where the ear tires first.
  aOut pareq aOut, 2300, 0.65, 0.8
  aOut butlp aOut, 4200
  outs aOut, aOut
endin

instr Coast
  aPulses Firings 8, 0.6
  aGas = buthp(aPulses * (1 + 0.5 * Wander(30)), 45)
  aExhaust = Pipe(aGas, 0.00235, 0.42) + 0.6 * Pipe(aGas, 0.0033, 0.5)
  aBurble = Pipe(Band(Hiss(), 190, 1.2) * Spatter(110), 0.0052, 0.6)
  aGearWhine = Waver(giFiring * 6, 1.5 * Wander(10))
  aOut = butlp(tanh(aExhaust + 11 * aBurble), 1300) + 0.008 * aGearWhine
  outs aOut, aOut
endin

; Low revs under load: fat pulses, and a crank that labours once in every eight firings.
instr Lug
  aPulses Firings 7, 0.45
  aLabour = 1 + 0.6 * Waver(giFiring / 8, 0.8 + 0.5 * Wander(9)) + 0.25 * Wander(22)
  aGas = buthp(aPulses * aLabour, 45)
  aExhaust = Pipe(aGas, 0.00235, 0.42) + 0.6 * Pipe(aGas, 0.0033, 0.5)
  aBoom = 0.9 * Band(aGas, 110, 1.2) + 0.8 * Band(aExhaust, 440, 2)
  aChuff = Band(Hiss(), 800, 0.9) * aPulses * aLabour
  aGrowl = 0.3 * Waver(giFiring / 2, 0.4 * Wander(18)) + 0.16 * Waver(giFiring / 4, Wander(12))
  aOut = butlp(tanh(1.5 * (aExhaust + aBoom)) + 0.7 * aChuff, 1900) + aGrowl * aLabour
  ; Fat pulses peak late. Just short of a whole cycle's delay puts them back in step with Engine.
  aOut delay aOut, 8 / giFiring - 0.00053
  outs aOut, aOut
endin
