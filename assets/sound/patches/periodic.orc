; Random sources that repeat with the loop. A patch built only from these, and from frequencies
; with a whole number of cycles in the loop, is exactly periodic and needs no cross-fade.

; iRate independent values a second between -1 and 1, eased from one to the next.
opcode Wander, a, i
  iRate xin
  iCount = round(iRate * $SECONDS)
  iValues ftgen 0, 0, -iCount, -21, 1, 2
  aPlace = phasor:a(1 / $SECONDS) * iCount
  aFrom table aPlace, iValues, 0, 0, 1
  aTo table aPlace + 1, iValues, 0, 0, 1
  aEase = 0.5 - 0.5 * cos($M_PI * frac(aPlace))
  xout aFrom + (aTo - aFrom) * aEase - 1
endop

opcode Hiss, a, 0
  xout Wander(sr)
endop

; Mostly near 0, with brief peaks towards 1: stones, sparks, unburnt fuel.
opcode Spatter, a, i
  iRate xin
  aChance = limit(Wander(iRate), 0, 1)
  xout aChance * aChance * aChance
endop

; A sine whose phase, not frequency, is bent (in radians), so that it still closes the loop.
opcode Waver, a, ia
  iHertz, aBend xin
  xout sin(giTau * phasor:a(iHertz) + aBend)
endop
