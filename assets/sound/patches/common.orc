; The header of every orchestra. The renderer defines the macros SECONDS and TEMPO.

sr = 44100
ksmps = 30  ; divides a loop, and a sixteenth note at every tune's tempo, exactly
nchnls = 2
0dbfs = 1
seed 1982

giTau = 2 * $M_PI

; White noise from the seeded generator; `rand` would give every note the same burst.
opcode White, a, 0
  aNoise random -1, 1
  xout aNoise
endop

; Silent until iStart, then 1, falling by 60 dB in iLength seconds.
opcode Strike, a, io
  iLength, iStart xin
  aTime line -iStart, 1, 1 - iStart
  xout limit(aTime * 2000, 0, 1) * exp(-6.9 * limit(aTime / iLength, 0, 4))
endop

; Unity gain at the centre, whatever the Q.
opcode Band, a, akk
  aIn, kCentre, kQ xin
  xout zdf_2pole(aIn, kCentre, kQ, 2) / kQ
endop
