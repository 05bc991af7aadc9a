game: mania

sounds:
  move: { zzfx: [0.4, 0.2, 110, 0, 0, 0.03, 0, 2], volume: 0.5 }
  battle: { zzfx: [0.6, 0.1, 170, 0, 0.02, 0.09, 1, 1.5, -8, 0, 0, 0, 0, 0.6], volume: 0.6 }
  pickedUp:
    zzfx: [0.5, 0, 740, 0, 0.04, 0.14, 0, 1, 0, 0, 240, 0.05]
    on: [pickedUp, built, unlocked]
    volume: 0.6
  teleported: { zzfx: [0.5, 0, 260, 0.03, 0.08, 0.2, 0, 1, 6], on: [teleported, travelled], volume: 0.6 }
  exploded: { zzfx: [0.6, 0.1, 70, 0, 0.06, 0.4, 4, 1.5], volume: 0.6 }
  won: { zzfx: [0.6, 0, 392, 0.02, 0.3, 0.4, 1, 1, 0, 0, 131, 0.1, 0.16] }
  lost: { zzfx: [0.6, 0, 220, 0.02, 0.3, 0.5, 1, 1, 0, 0, -36, 0.14, 0.2] }
