# yaml-language-server: $schema=./.undercroft/schema.json
sheets:
  snow: { file: ./art/snow.png, size: 16, frameMs: 300 }

theme:
  background: "#dff3ff"
  text: "#27365c"
  accent: "#d8344f"
  font: ui-rounded, Nunito, Trebuchet MS, Verdana, sans-serif
  title: ./art/title.png
  floor: snow/7
  wall: snow/15
  lighting: false
  layout: plain

# A sound plays on the event or the effect of its name.
sounds:
  music: { file: ./sounds/music.wav, volume: 0.15 }
  move: { zzfx: [0.24, 0.2, 420, 0, 0, 0.04, 4] }
  refused: { zzfx: [0.5, 0, 130, 0, 0.01, 0.07, 1] }
  shove: { zzfx: [0.6, 0.1, 110, 0.01, 0.04, 0.08, 1, 1, -1] }
  slide: { zzfx: [0.3, 0.05, 700, 0.04, 0.08, 0.15, 0, 1, 2] }
  collect: { zzfx: [0.7, 0, 1047, 0, 0.05, 0.2, 0, 1, 0, 0, 521, 0.06] }
  press: { zzfx: [0.5, 0, 660, 0, 0.01, 0.04, 1] }
  open: { zzfx: [0.6, 0, 392, 0.01, 0.1, 0.15, 1, 1, 0, 0, 131, 0.08] }
  shut: { zzfx: [0.6, 0, 392, 0.01, 0.1, 0.15, 1, 1, 0, 0, -130, 0.08] }
  crumble: { zzfx: [0.4, 0.2, 900, 0, 0.02, 0.1, 4] }
  splash: { zzfx: [0.8, 0.1, 180, 0.01, 0.06, 0.25, 0, 1, 6, 0, 0, 0, 0, 0.4], on: [float, lost] }
  won: { zzfx: [0.8, 0, 523, 0.01, 0.3, 0.4, 0, 1, 0, 0, 262, 0.09, 0.1] }
