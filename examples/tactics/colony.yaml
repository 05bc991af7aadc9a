# yaml-language-server: $schema=./.undercroft/schema.json
settings:
  rounds: 5

messages:
  drove: "{rover} moves."
  burrowBlocked: A burrow is blocked, and its bug stays below.
  held: The swarm draws back. The domes have held.
  fitted: "{upgrade}: fitted."

entities:
  dome:
    components:
      Name: { text: Dome }
      Glyph: { char: D, color: white, sprite: sprites/15-16 }
      Marker: { char: D }
      Dome: {}
      Solid: {}
      Health: { max: 3 }
  pit:
    components:
      Name: { text: Pit }
      Glyph: { char: O, color: gray, sprite: sprites/19 }
      Marker: { char: O }
      Pit: {}
      On: { touch: { plunge: { damage: 9, to: other } } }
