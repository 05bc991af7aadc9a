# yaml-language-server: $schema=./.undercroft/schema.json
entities:
  penguin:
    components:
      Name: { text: Pip }
      Glyph: { char: "@", color: yellow, sprite: "snow/0,0,1,0,0,1,0,2" }
      Marker: { char: "@" }
      Player: {}
      Solid: {}
      Motion: { whenBlocked: stay }

  letter:
    components:
      Name: { text: Letter }
      Glyph: { char: "*", color: magenta, sprite: snow/3-4 }
      Marker: { char: "*" }
      On:
        touch:
          collect: { vanish: true, if: other is penguin }

  postbox:
    components:
      Name: { text: Postbox }
      Glyph: { char: P, color: red, sprite: snow/5 }
      Marker: { char: P }
      Solid: {}
      On:
        bump:
          remind: { say: There is still a letter to fetch., if: count(letter) > 0 }
          post: { end: won, if: count(letter) == 0 }

  crate:
    components:
      Name: { text: Crate }
      Glyph: { char: $, color: yellow, sprite: snow/6 }
      Marker: { char: $ }
      Crate: {}
      Solid: {}
      On:
        bump:
          shove: { push: 1 }

  # A push from the same cell leads the way that the target was going.
  ice:
    components:
      Name: { text: Ice }
      Glyph: { char: "=", color: cyan, sprite: "snow/8,8,8,8,8,9,10" }
      Marker: { char: "=" }
      On:
        touch:
          slide: { push: 1, to: other }

  plate:
    components:
      Name: { text: Plate }
      Glyph: { char: o, color: red, sprite: snow/11 }
      Marker: { char: o }
      On:
        touch:
          press: { become: pressed_plate }
  pressed_plate:
    components:
      Name: { text: Pressed plate }
      Glyph: { char: o, color: green, sprite: snow/12 }
      On:
        leave:
          release: { become: plate }

  # Gates move at the end of a turn, so Pip can step from a plate into a gate beside it.
  gate:
    components:
      Name: { text: Gate }
      Glyph: { char: +, color: red, sprite: snow/13 }
      Marker: { char: + }
      Solid: {}
      On:
        turn:
          open: { become: open_gate, if: count(plate) == 0 }
  open_gate:
    components:
      Name: { text: Open gate }
      Glyph: { char: "'", color: green, sprite: snow/14 }
      On:
        turn:
          shut: { become: gate, if: count(plate) > 0 and count(Solid here) == 0 }

  water:
    components:
      Name: { text: Water }
      Glyph: { char: "~", color: blue, sprite: snow/16-19 }
      Marker: { char: "~" }
      On:
        touch:
          splash: { end: lost, if: other is penguin }
          sink: { vanish: true, to: other, if: other is crate }
          float: { become: raft }
  raft:
    components:
      Name: { text: Raft }
      Glyph: { char: _, color: yellow, sprite: "snow/20,20,21,21" }
  floe:
    components:
      Name: { text: Floe }
      Glyph: { char: "%", color: white, sprite: "snow/22,22,23,23" }
      Marker: { char: "%" }
      On:
        leave:
          crumble: { become: water, if: other is penguin }
