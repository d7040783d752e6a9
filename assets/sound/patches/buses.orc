; Where the band's patches send their sound. They all take the same score fields:
; p4 level, p5 MIDI pitch, p6 pan from -1 (left) to 1.

gaLeft init 0
gaRight init 0
gaBedLeft init 0  ; the bed is what gives way to the kick
gaBedRight init 0
gaDuck init 0
gaReverb init 0
gaEcho init 0

; Signal, gain in dB, pan, reverb send, echo send.
opcode Send, 0, aiiio
  aIn, iDecibels, iPan, iReverb, iEcho xin
  aIn *= ampdb(iDecibels)
  iAngle = (iPan + 1) * $M_PI / 4
  gaLeft += aIn * cos(iAngle)
  gaRight += aIn * sin(iAngle)
  gaReverb += aIn * iReverb
  gaEcho += aIn * iEcho
endop
