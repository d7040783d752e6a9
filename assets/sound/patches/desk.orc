; The mixing desk: ducking, echo and reverb. It must run after every patch.

instr Desk
  aBed = 1 - 0.5 * limit(gaDuck, 0, 1)

  ; A dotted-eighth echo that bounces from left to right.
  iEchoTime = 0.75 * 60 / $TEMPO
  aEchoRight init 0
  aEchoLeft delay butlp(buthp(gaEcho + 0.35 * aEchoRight, 350), 4200), iEchoTime
  aEchoRight delay 0.7 * aEchoLeft, iEchoTime

  ; Bass is kept out of the hall, and a pre-delay keeps attacks in front of it.
  aHall = buthp(gaReverb + 0.2 * (gaBedLeft + gaBedRight), 280)
  aHallLeft, aHallRight reverbsc delay(aHall, 0.019), delay(aHall, 0.027), 0.8, 8000

  aLeft = gaLeft + gaBedLeft * aBed + aEchoLeft + 0.7 * aHallLeft
  aRight = gaRight + gaBedRight * aBed + aEchoRight + 0.7 * aHallRight
  outs aLeft, aRight
  clear gaLeft, gaRight, gaBedLeft, gaBedRight, gaDuck, gaReverb, gaEcho
endin

schedule "Desk", 0, -1
