; Beeps. A few odd harmonics carry them over the engine without a square wave's edge.

giBeep ftgen 0, 0, 4096, 10, 1, 0.14, 0.24, 0.03, 0.07

; p4: pitch.
instr Beep
  aLevel linseg 0, 0.004, 1, 0.05, 0.75, p3 * 0.55, 0.7, p3 * 0.45 - 0.054, 0
  aOut = aLevel * (poscil:a(1, p4, giBeep) + poscil:a(0.15, p4 / 2))
  outs aOut, aOut
endin

; p4: pitch. The inharmonic partial is the knock of a clock.
instr Tick
  aOut = poscil:a(Strike(0.24), p4, giBeep) + poscil:a(0.6 * Strike(0.04), p4 * 2.76)
  outs aOut, aOut
endin

; p4, p5: the two pitches.
instr Blip
  aOut poscil Strike(0.3), linseg:a(p4, 0.03, p4, 0.004, p5, 1, p5), giBeep
  outs aOut, aOut
endin
