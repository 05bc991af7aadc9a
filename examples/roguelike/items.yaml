# yaml-language-server: $schema=./.undercroft/schema.json
entities:
  supplies:
    components:
      Name: { text: Supplies }
      Table:
        oneOf:
          - { weight: 7, item: healing }
          - { weight: 2, item: confusion }
          - { weight: 3, item: lightning }
          - { weight: 3, item: fireball, minDepth: 2 }
          - { weight: 1, item: haste, minDepth: 3 }
  armoury:
    components:
      Table:
        oneOf:
          - { item: dagger, maxDepth: 1 }
          - { item: leather, minDepth: 2, maxDepth: 2 }
          - { item: sword, minDepth: 3, maxDepth: 3 }
          - { item: mail, minDepth: 4, maxDepth: 4 }
          - { item: axe, minDepth: 5 }
          - { item: leech, minDepth: 5 }

  healing:
    components:
      Name: { text: Healing potion }
      Glyph: { char: "!", color: red, icon: health-potion }
      Item: {}
      On:
        use:
          mend: { heal: 20 }
          purge: { cure: poison }
  haste:
    components:
      Name: { text: Haste potion }
      Glyph: { char: "!", color: cyan, icon: standing-potion }
      Item: {}
      On:
        use:
          quicken: { apply: hasted }
  lightning:
    components:
      Name: { text: Lightning scroll }
      Glyph: { char: "?", color: yellow, icon: lightning-trio }
      Item: {}
      On:
        use:
          bolt: { damage: 20, to: nearest, within: 5 }
  confusion:
    components:
      Name: { text: Confusion scroll }
      Glyph: { char: "?", color: magenta, icon: spiral-bloom }
      Item: {}
      On:
        use:
          daze: { apply: confused, to: target, within: 8 }
  fireball:
    components:
      Name: { text: Fire scroll }
      Glyph: { char: "?", color: red, icon: fireball }
      Item: {}
      On:
        use:
          blast: { damage: 14, to: all, within: 2, around: target }

  dagger:
    components:
      Name: { text: Dagger }
      Glyph: { char: "/", color: white, icon: plain-dagger }
      Item: {}
      Gear: { slot: weapon, power: 1 }
  sword:
    components:
      Name: { text: Sword }
      Glyph: { char: "/", color: cyan, icon: broadsword }
      Item: {}
      Gear: { slot: weapon, power: 3 }
  axe:
    components:
      Name: { text: Battle axe }
      Glyph: { char: "/", color: yellow, icon: battle-axe }
      Item: {}
      Gear: { slot: weapon, power: 5 }
  leech:
    components:
      Name: { text: Leech blade }
      Glyph: { char: "/", color: red, icon: bloody-sword }
      Item: {}
      Gear: { slot: weapon, power: 4 }
      On:
        hit:
          thirst: { heal: 2, chance: 0.3 }
  leather:
    components:
      Name: { text: Leather armour }
      Glyph: { char: "[", color: yellow, icon: leather-vest }
      Item: {}
      Gear: { slot: armour, defense: 1 }
  mail:
    components:
      Name: { text: Chain mail }
      Glyph: { char: "[", color: cyan, icon: chain-mail }
      Item: {}
      Gear: { slot: armour, defense: 2 }

  confused:
    components:
      Name: { text: Confused }
      Status: { turns: 8, verb: confuses, adds: { confusion: 1 } }
  hasted:
    components:
      Name: { text: Haste }
      Status: { turns: 15, verb: hastens, adds: { speed: 100 } }
