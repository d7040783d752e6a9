; The kit. Each drum sets its own length, as a real one does.

; Square waves at unrelated pitches: the clangour in a cymbal.
opcode Bronze, a, 0
  aSum = vco2(1, 317, 10) + vco2(1, 461, 10) + vco2(1, 587, 10) + vco2(1, 839, 10)
  xout 0.18 * aSum + 0.7 * White()
endop

instr Kick
  p3 = 0.3
  aBody poscil linseg:a(1, 0.04, 0.9, 0.08, 0.3, 0.12, 0), 52 + 170 * Strike(0.11)
  aBeater = Band(White(), 3200, 0.8) * Strike(0.025)
  Send p4 * (tanh(1.6 * aBody) + 0.7 * aBeater), -7, 0, 0
  gaDuck += linseg:a(0, 0.005, 1, 0.04, 1, 0.17, 0)
endin

instr Snare
  p3 = 0.4
  aHead = poscil:a(Strike(0.2), 188 + 70 * Strike(0.05)) + poscil:a(0.45 * Strike(0.12), 335)
  aWires = butlp(buthp(White(), 1100), 9000) * Strike(0.18 + 0.17 * p4)
  Send p4 * tanh(1.2 * aHead + 1.7 * aWires), -5, 0, 0.25
endin

instr Clap
  p3 = 0.35
  aHands = Strike(0.03) + Strike(0.03, 0.009) + Strike(0.28, 0.019)
  Send p4 * Band(White(), 1400, 1.3) * aHands, -3, -0.5, 0.4
  Send p4 * Band(White(), 1700, 1.3) * aHands, -3, 0.5, 0.4
endin

instr Hat
  p3 = 0.12
  Send p4 * butlp(buthp(Bronze(), 7000), 14000) * Strike(0.1), -5, 0.35, 0.04
endin

instr OpenHat
  p3 = 0.22
  aLevel = Strike(0.5) * linseg:a(1, 0.17, 1, 0.05, 0)
  Send p4 * butlp(buthp(Bronze(), 6200), 14000) * aLevel, -11, 0.35, 0.08
endin

instr Cymbal
  p3 = 2.6
  aLevel = p4 * Strike(p3)
  kBright expon 14000, p3, 6000
  Send butlp(buthp(Bronze(), 3600), kBright) * aLevel, -9, -0.7, 0.2
  Send butlp(buthp(White(), 4400), kBright) * aLevel, -13, 0.7, 0.2
endin

instr Tom
  p3 = 0.5
  aSkin poscil Strike(p3), cpsmidinn(p5) * (1 + 0.6 * Strike(0.25))
  aStick = Band(White(), 1800, 0.8) * Strike(0.05)
  Send p4 * tanh(1.5 * aSkin + aStick), -9, p6, 0.25
endin

; Noise that sweeps up into the next section.
instr Riser
  kCentre expon 500, p3, 7000
  aLevel = p4 * linseg:a(0, p3 - 0.02, 1, 0.02, 0)
  Send Band(White(), kCentre, 2) * aLevel, -15, -0.8, 0.4
  Send Band(White(), kCentre, 2) * aLevel, -15, 0.8, 0.4
endin
