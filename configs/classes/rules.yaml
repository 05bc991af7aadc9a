game: classes

settings:
  maxPlayers: 3
  maxNameLength: 10
  resistedPercent: 50
  lockRoll: 1d20
  lockBonus: VIT
  remains: death_location

patterns:
  hit: { reach: melee }
  thrust: { reach: melee, beyond: 1 }
  line: { reach: melee, beyond: 1024 } # to the wall of any room
  slash: { reach: melee, sweep: 1 }
  shot: { reach: ranged }
  burst:
    reach: ranged
    around: [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }]

damageTypes:
  physical: { name: Physical }
  fire: { name: Fire }
  cold: { name: Cold }
  acid: { name: Acid }
  force: { name: Force }
