# yaml-language-server: $schema=./.undercroft/schema.json
settings:
  upgrades: [piston, shells, barbs, chassis]

entities:
  ram:
    components:
      Name: { text: Ram }
      Glyph: { char: R, color: cyan, sprite: sprites/0-1 }
      Marker: { char: R }
      Rover: { spentSprite: sprites/2 }
      Side: { name: colony }
      Solid: {}
      Health: { max: 4 }
      Mobile: { steps: 4 }
      Weapon: { damage: 2 }
      On: { hit: { shove: { push: 1, to: other } } }
  mortar:
    extends: ram
    components:
      Name: { text: Mortar }
      Glyph: { char: M, sprite: sprites/3-4 }
      Marker: { char: M }
      Rover: { spentSprite: sprites/5 }
      Health: { max: 2 }
      Mobile: { steps: 3 }
      Weapon: { damage: 1, range: 5, arcs: true }
  winch:
    extends: ram
    components:
      Name: { text: Winch }
      Glyph: { char: W, sprite: sprites/6-7 }
      Marker: { char: W }
      Rover: { spentSprite: sprites/8 }
      Health: { max: 3 }
      Mobile: { steps: 3 }
      Weapon: { damage: 1, range: 4 }
      # A negative push pulls.
      On: { hit: { shove: null, haul: { push: -1, to: other } } }

  piston:
    components:
      Name: { text: Steam piston }
      Upgrade: { text: The Ram deals 1 more damage, rovers: [ram], damage: 1 }
  shells:
    components:
      Name: { text: Heavy shells }
      Upgrade: { text: The Mortar deals 1 more damage, rovers: [mortar], damage: 1 }
  barbs:
    components:
      Name: { text: Barbed hook }
      Upgrade: { text: The Winch deals 1 more damage, rovers: [winch], damage: 1 }
  chassis:
    components:
      Name: { text: New chassis }
      Upgrade:
        { text: Every rover gains 1 step and 1 health, rovers: [ram, mortar, winch], steps: 1, health: 1 }
