# yaml-language-server: $schema=./.undercroft/schema.json
sheets:
  sprites: { file: ./art/sprites.png, size: 16, frameMs: 500 }

theme:
  background: "#221626"
  text: "#f6e3cf"
  accent: "#ffb347"
  font: ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace
  title: ./art/title.png
  floor: sprites/21
  wall: sprites/20
  lighting: false
  layout: plain

# A sound plays on the event, the effect or the message of its name.
sounds:
  music: { file: ./sounds/music.wav, volume: 0.3 }
  drove: { zzfx: [0.3, 0.05, 70, 0.02, 0.1, 0.12, 2, 1, 1] }
  hurt: { zzfx: [0.5, 0.1, 160, 0, 0.02, 0.14, 4, 1.5, -4] }
  alarm: { zzfx: [0.4, 0, 620, 0.01, 0.25, 0.1, 1, 1, 0, 0, -160, 0.12], on: hurt, who: dome }
  push: { zzfx: [0.35, 0.1, 90, 0.03, 0.05, 0.15, 4] }
  plunge: { zzfx: [0.4, 0, 700, 0.01, 0.25, 0.3, 0, 1, -2] }
  spawned: { zzfx: [0.35, 0.1, 55, 0.08, 0.12, 0.2, 3, 1, 0.5] }
  fitted: { zzfx: [0.4, 0, 440, 0, 0.08, 0.2, 1, 1, 0, 0, 220, 0.07] }
  won: { zzfx: [0.5, 0, 294, 0.02, 0.4, 0.5, 1, 1, 0, 0, 147, 0.12, 0.13], on: [won, held] }
  lost: { zzfx: [0.5, 0, 147, 0.02, 0.4, 0.7, 2, 1, -0.2] }
