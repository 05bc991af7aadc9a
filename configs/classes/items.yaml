game: classes
entities:
  item:
    abstract: true
    components:
      Item: {}
      Stack: {}

  leather_armor:
    extends: item
    components:
      Name: { text: Leather Armor }
      Glyph: { char: "[", color: cyan, icon: leather-armor }
      Item: { code: LARM }
      Armor: { value: 1 + VIT }

  breastplate:
    extends: item
    components:
      Name: { text: Breastplate }
      Glyph: { char: "[", color: cyan, icon: breastplate }
      Item: { code: BPLT }
      Armor: { value: "4 + min(VIT, 2)" }

  chain_mail:
    extends: item
    components:
      Name: { text: Chain Mail }
      Glyph: { char: "[", color: cyan, icon: chain-mail }
      Item: { code: CHML }
      Armor: { value: 6 }

  plate_armor:
    extends: item
    components:
      Name: { text: Plate Armor }
      Glyph: { char: "[", color: cyan, icon: chest-armor }
      Item: { code: PARM }
      Armor: { value: 8 }

  potion:
    abstract: true
    extends: item
    components:
      Consumable: {}

  normal_health_potion:
    extends: potion
    components:
      Name: { text: Normal Health Potion }
      Glyph: { char: "!", color: red, icon: health-potion }
      Item: { code: NHEP, aliases: [NEHP] }
      Healing: { amount: 2d4 }

  greater_health_potion:
    extends: potion
    components:
      Name: { text: Greater Health Potion }
      Glyph: { char: "!", color: red, icon: heart-bottle }
      Item: { code: GHEP }
      Healing: { amount: 4d4 }

  superior_health_potion:
    extends: potion
    components:
      Name: { text: Superior Health Potion }
      Glyph: { char: "!", color: red, icon: standing-potion }
      Item: { code: SHEP }
      Healing: { amount: 8d4 }

  potion_of_fire_resistance:
    extends: potion
    components:
      Name: { text: Potion of Fire Resistance }
      Glyph: { char: "!", color: yellow, icon: fire-bottle }
      Item: { code: FIRS }
      Ward: { type: fire }

  potion_of_cold_resistance:
    extends: potion
    components:
      Name: { text: Potion of Cold Resistance }
      Glyph: { char: "!", color: blue, icon: snow-bottle }
      Item: { code: CORS }
      Ward: { type: cold }

  potion_of_force_resistance:
    extends: potion
    components:
      Name: { text: Potion of Force Resistance }
      Glyph: { char: "!", color: magenta, icon: magic-potion }
      Item: { code: FORS }
      Ward: { type: force }

  potion_of_acid_resistance:
    extends: potion
    components:
      Name: { text: Potion of Acid Resistance }
      Glyph: { char: "!", color: green, icon: fizzing-flask }
      Item: { code: ACRS }
      Ward: { type: acid }

  arrow:
    extends: item
    components:
      Name: { text: Arrow }
      Glyph: { char: (, color: white, icon: arrow-cluster }
      Item: { code: ARRW }

  bolt:
    extends: item
    components:
      Name: { text: Bolt }
      Glyph: { char: (, color: white, icon: broadhead-arrow }
      Item: { code: BOLT }
