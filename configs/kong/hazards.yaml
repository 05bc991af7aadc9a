game: kong
entities:
  enemy:
    abstract: true
    components:
      Hazard: { reach: 0 }
      Smashable: { score: 25 }

  barrel:
    extends: enemy
    components:
      Name: { text: Barrel }
      Glyph: { char: O, color: yellow, icon: barrel }
      Walker: {}
      Rolling: { burstingFall: 8, burstsInto: explosion }

  explosion:
    components:
      Name: { text: Explosion }
      Glyph: { char: "*", color: yellow, icon: bright-explosion }
      Hazard: { reach: 0 }
      Blast: { radius: 2 }

  ghost:
    extends: enemy
    components:
      Name: { text: Ghost }
      Glyph: { char: x, color: white, icon: ghost }
      Marker: { char: x, needsFloor: true }
      Walker: { heading: 1 }
      Patrol: { turnPercent: 5 }

  climber:
    extends: enemy
    components:
      Name: { text: Climber }
      Glyph: { char: "%", color: magenta, icon: spectre }
      Marker: { char: X, needsFloor: true }
      Motion: { whenBlocked: enter } # its ladders lead through floors
      Chaser: {}
      Climber: { every: 2, catchesAbove: 2 }
