# yaml-language-server: $schema=./.undercroft/schema.json
# Weapons, potions, a trap and a loot table. dungeon.txt fills chests by the `code` of an Item.
game: classes
entities:
  bell_clapper:
    extends: weapon
    components:
      Name: { text: Bell Clapper }
      Glyph: { char: ")", color: yellow, icon: ringing-bell }
      Item: { code: CLAP }
      Weapon: { pattern: hit, damage: 1d10 + STR }
      On:
        hit:
          ring: { apply: dazed, to: other, chance: 0.25 }

  grog:
    extends: potion
    components:
      Name: { text: Grog }
      Glyph: { char: "!", color: yellow, icon: brandy-bottle }
      Item: { code: GROG }
      On:
        use:
          courage: { apply: roaring }

  bitterweed:
    extends: potion
    components:
      Name: { text: Bitterweed }
      Glyph: { char: "!", color: green, icon: herbs-bundle }
      Item: { code: BITT }
      On:
        use:
          purge: { cure: poisoned }
          mend: { heal: 1d4 }

  # It is not Solid, so anyone can step on it, enemies too.
  urchins:
    components:
      Name: { text: Urchins }
      Glyph: { char: "^", color: magenta, icon: sea-urchin }
      On:
        touch:
          prick: { damage: 1d3, to: other }

  wreckers_pockets:
    components:
      Name: { text: a wrecker's pockets }
      Table:
        oneOf:
          - { weight: 2, item: arrow, count: 2d4 }
          - { weight: 2, item: normal_health_potion }
          - { weight: 1, item: grog }

  # What the monsters fight with.
  fangs:
    extends: weapon
    components:
      Name: { text: Fangs }
      Glyph: { char: ")", color: white, icon: fangs }
      Item: { code: FANG }
      Weapon: { pattern: hit, damage: 1d4 + STR }

  spittle:
    extends: weapon
    components:
      Name: { text: Spittle }
      Glyph: { char: "}", color: green, icon: acid-blob }
      Item: { code: SPIT }
      Weapon: { pattern: shot, damage: 1d4 + 2, type: acid }

  sling:
    extends: weapon
    components:
      Name: { text: Sling }
      Glyph: { char: "}", color: white, icon: sling }
      Item: { code: SLNG }
      Weapon: { pattern: shot, damage: 1d4 + VIT }

  boathook:
    extends: weapon
    components:
      Name: { text: Boathook }
      Glyph: { char: ")", color: white, icon: harpoon-trident }
      Item: { code: HOOK }
      Weapon: { pattern: thrust, damage: 2d6 + STR }
      On:
        hit:
          trip: { apply: dazed, to: other, chance: 0.3 }

  cold_wave:
    extends: weapon
    components:
      Name: { text: Cold Wave }
      Glyph: { char: "/", color: blue, icon: big-wave }
      Item: { code: WAVE }
      Weapon: { pattern: burst, damage: 3d6 + STR, type: cold }
