game: mania
entities:
  item:
    abstract: true
    components:
      Item: {}
      Layer: { level: 1 }

  treasure:
    extends: item
    components:
      Name: { text: Treasure }
      Glyph: { char: $, color: yellow, icon: two-coins }
      Treasure: {}

  wood:
    extends: item
    components:
      Name: { text: Wood }
      Glyph: { char: w, color: yellow, icon: wood-pile }

  arrow:
    extends: item
    components:
      Name: { text: Arrow }
      Glyph: { char: ^, color: white, icon: arrow-cluster }

  key:
    extends: item
    components:
      Name: { text: Key }
      Glyph: { char: k, color: yellow, icon: key }
      Key: {}
      OnlyOne: { spare: stays }

  sun_stone:
    extends: item
    components:
      Name: { text: Sun stone }
      Glyph: { char: "*", color: yellow, icon: sun }
      MasterKey: {}
      StandIn: { for: treasure }
      Disguise: {}

  one_ring:
    extends: item
    components:
      Name: { text: The one ring }
      Glyph: { char: o, color: yellow, icon: ring }
      Revival: {}

  time_turner:
    extends: item
    components:
      Name: { text: Time turner }
      Glyph: { char: t, color: magenta, icon: hourglass }
      TimeTurner: {}

  health_potion:
    extends: item
    components:
      Name: { text: Health potion }
      Glyph: { char: "!", color: green, icon: health-potion }
      Potion: { effect: health }

  invincibility_potion:
    extends: item
    components:
      Name: { text: Invincibility potion }
      Glyph: { char: "!", color: yellow, icon: magic-potion }
      Potion: { effect: invincibility, ticks: 10 }

  invisibility_potion:
    extends: item
    components:
      Name: { text: Invisibility potion }
      Glyph: { char: "!", color: blue, icon: potion-ball }
      Potion: { effect: invisibility, ticks: 15 }

  bomb:
    extends: item
    components:
      Name: { text: Bomb }
      Glyph: { char: b, color: magenta, icon: unlit-bomb }
      Bomb: { radius: 1 }

  sword:
    extends: item
    components:
      Name: { text: Sword }
      Glyph: { char: /, color: cyan, icon: broadsword }
      Gear: { slot: blade, multiplier: 2 }
      Durability: { max: 7 }
      Breaker: {}

  anduril:
    extends: sword
    components:
      Name: { text: Anduril }
      Glyph: { char: "|", icon: relic-blade }
      Gear: { rank: 1, multiplier: 3, stopsRegrowth: true }
      Durability: { max: 14 }

  armour:
    extends: item
    components:
      Name: { text: Armour }
      Glyph: { char: "[", color: cyan, icon: breastplate }
      Gear: { slot: body, damageTaken: 0.5 }
      Durability: { max: 7 }
      OnlyOne: { spare: repairs }

  bow:
    extends: item
    components:
      Name: { text: Bow }
      Glyph: { char: "}", color: cyan, icon: bow-arrow }
      Gear: { slot: bow, blows: 2 }
      Durability: { max: 3 }
      Recipe:
        needs:
          - anyOf: [{ item: wood }]
          - anyOf: [{ item: arrow, count: 3 }]

  shield:
    extends: item
    components:
      Name: { text: Shield }
      Glyph: { char: ), color: cyan, icon: round-shield }
      Gear: { slot: shield, damageTaken: 0.75 }
      Durability: { max: 5 }
      Recipe:
        needs:
          - anyOf: [{ item: wood, count: 2 }]
          - anyOf: [{ item: sun_stone, kept: true }, { item: treasure }, { item: key }]

  sceptre:
    extends: item
    components:
      Name: { text: Sceptre }
      Glyph: { char: "Y", color: magenta, icon: winged-scepter }
      MindControl: { ticks: 10 }
      Durability: { max: 3 }
      Recipe:
        needs:
          - anyOf: [{ item: wood }, { item: arrow, count: 2 }]
          - anyOf: [{ item: key }, { item: treasure }, { item: sun_stone, kept: true }]
          - anyOf: [{ item: sun_stone }]

  midnight_armour:
    extends: item
    components:
      Name: { text: Midnight armour }
      Glyph: { char: "]", color: blue, icon: cape-armor }
      Gear: { slot: body, rank: 1, bonus: 12, damageTaken: 0.5 }
      Durability: { max: 12 }
      Disguise: {}
      Recipe:
        barredByUndead: true
        needs:
          - anyOf: [{ item: armour }]
          - anyOf: [{ item: sun_stone }]
