game: kong

settings:
  lives: 3
  tickMs: 75
  replaySpeed: 2
  blinks: 5
  blinkFrames: 4
