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
