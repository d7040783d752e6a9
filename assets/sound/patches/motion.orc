; Things that go by, or under the wheels.

; Air and engine fall in pitch together as the other car draws level.
instr Pass
  kPlace line -2.5, p3, 5.5
  kDistance = sqrt(1 + kPlace * kPlace)
  kDoppler = 1 - 0.3 * kPlace / kDistance
  aAir = Band(White(), 1100 * kDoppler * kDoppler, 0.9) + 1.5 * Band(White(), 240, 1)
  aEngine = vco2(0.2, 330 * kDoppler) + vco2(0.1, 166 * kDoppler)
  aNear = butlp(aAir + 0.8 * aEngine, 600 + 4500 / kDistance)
  aOut = aNear * a(kDistance ^ -1.6) * linseg:a(0, 0.12, 1, 1, 1)
  outs aOut, aOut
endin

; A splat, a slither through two wobbling resonances, and bubbles.
instr Oil
  kMouth = expseg:k(350, 0.09, 1500, p3 - 0.09, 330) * (1 + poscil:k(0.25, 17))
  aWet = White() * (1 + randi:a(0.9, 90))
  aSlither = (Band(aWet, kMouth, 9) + 0.5 * Band(aWet, kMouth * 2.3, 10)) * Strike(1.4)
  aSplat = butlp(White(), 2600) * Strike(0.12)
  aOut = tanh(7 * aSlither + aSplat)
  outs aOut, aOut
  iBubble = 0
  while iBubble < 7 do
    schedule "Bubble", 0.02 + 0.058 * iBubble + random:i(0, 0.03), 0.12, 0.45 - 0.05 * iBubble
    iBubble += 1
  od
endin

; A bubble's pitch rises as it bursts.
instr Bubble
  iHertz random 240, 620
  aOut poscil p4 * Strike(p3), expon:a(iHertz, p3, iHertz * 3.5)
  outs aOut, aOut
endin

; Other passes. p4: the engine's pitch; p5: the air's; p6: how far they fall; p7: the burble.
instr Overtake
  kPlace line -3, p3, 5.5
  kDistance = sqrt(1 + kPlace * kPlace)
  kDoppler = 1 - p6 * kPlace / kDistance
  aAir = Band(White(), p5 * kDoppler * kDoppler, 1.1) + 1.5 * Band(White(), p5 / 5, 1)
  aEngine = vco2(0.24, p4 * kDoppler) + vco2(0.12, 0.503 * p4 * kDoppler)
  aEngine *= 1 + poscil:a(p7, p4 * kDoppler / 8)
  aNear = butlp(aAir + 0.8 * aEngine, 600 + 4 * p5 / kDistance)
  aOut = aNear * a(kDistance ^ -1.6) * linseg:a(0, 0.1, 1, 1, 1)
  outs aOut, aOut
endin

; Front wheels, rear wheels, a sheet of water in the air, and the drops coming down.
instr Splash
  aWheels = Strike(0.22) + 0.8 * Strike(0.3, 0.055)
  aSlap = (4 * Band(White(), 330, 1) + 1.5 * Band(White(), 1200, 0.8)) * aWheels
  aSheet = Band(White(), expseg:k(1400, 0.1, 4200, p3 - 0.1, 2400), 0.8) * (1 + randi:a(0.7, 140))
  aOut = butlp(tanh(aSlap + 2 * aSheet * Strike(1.3) * linseg:a(0, 0.04, 1, 1, 1)), 9000)
  outs aOut, aOut
  iDrop = 0
  while iDrop < 22 do
    schedule "Droplet", 0.08 + 0.026 * iDrop + random:i(0, 0.04), 0.06, 0.2 - 0.007 * iDrop
    iDrop += 1
  od
endin

instr Droplet
  iHertz random 700, 2300
  aOut poscil p4 * Strike(p3), expon:a(iHertz, p3, iHertz * 2)
  outs aOut, aOut
endin
