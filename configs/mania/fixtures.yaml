game: mania
entities:
  obstacle:
    abstract: true
    components:
      Solid: {}
      Layer: { level: 2 }

  wall:
    extends: obstacle
    components:
      Name: { text: Wall }
      Glyph: { char: █, color: gray, icon: brick-wall }

  boulder:
    extends: obstacle
    components:
      Name: { text: Boulder }
      Glyph: { char: O, color: white, icon: stone-sphere }
      Boulder: {}

  door:
    extends: obstacle
    components:
      Name: { text: Door }
      Glyph: { char: +, color: yellow, icon: wooden-door }
      Door: {}
      Lock: { opensBy: key, key: key }

  switch_door:
    extends: obstacle
    components:
      Name: { text: Switch door }
      Glyph: { char: =, color: cyan, icon: gate }
      Door: {}
      Lock: { opensBy: never }
      Logic: {}

  zombie_toast_spawner:
    extends: obstacle
    components:
      Name: { text: Spawner }
      Glyph: { char: "&", color: red, icon: tombstone }
      Spawner: { entity: zombie_toast, every: 20 }
      Breakable: {}

  exit:
    components:
      Name: { text: Exit }
      Glyph: { char: ">", color: green, icon: stairs }
      Exit: {}

  portal:
    components:
      Name: { text: Portal }
      Glyph: { char: "0", color: magenta, icon: magic-portal }
      Portal: {}

  time_travelling_portal:
    components:
      Name: { text: Time portal }
      Glyph: { char: "?", color: magenta, icon: time-trap }
      TimePortal: { ticks: 30 }

  swamp_tile:
    components:
      Name: { text: Swamp }
      Glyph: { char: "~", color: green, icon: swamp }
      Swamp: { factor: 2 }

  switch:
    components:
      Name: { text: Switch }
      Glyph: { char: _, color: cyan, icon: lever }
      Conductor: {}
      Switch: {}

  wire:
    components:
      Name: { text: Wire }
      Glyph: { char: "-", color: cyan, icon: circuitry }
      Conductor: {}

  light_bulb_off:
    components:
      Name: { text: Light bulb }
      Glyph: { char: i, color: cyan, icon: light-bulb }
      Logic: {}
      Lamp: { litType: light_bulb_on }
