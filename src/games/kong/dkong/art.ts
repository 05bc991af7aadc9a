import type { Color } from '../../../components/appearance.js';
import type { Frame } from '../../../ui/frame.js';

export interface Art {
  readonly lines: readonly string[];
  readonly color: Color;
}

function art(color: Color, drawing: string): Art {
  return { color, lines: drawing.split('\n').slice(1) };
}

export const TITLE = art(
  'yellow',
  `
###    ##   #  #  #  #  ####  #   #    #  #   ##   #  #   ###
#  #  #  #  ## #  # #   #      # #     # #   #  #  ## #  #
#  #  #  #  # ##  ##    ###     #      ##    #  #  # ##  # ##
#  #  #  #  #  #  # #   #       #      # #   #  #  #  #  #  #
###    ##   #  #  #  #  ####    #      #  #   ##   #  #   ###`,
);

export const APE = art(
  'red',
  String.raw`
           .-----.
          (| o o |)
      .----\ (_) /----.      .--.
     / /|   '---'   |\ \    (====)
    (__)|___/   \___|(__)    '--'
=====================================`,
);

export const GAME_OVER = art(
  'red',
  String.raw`
 ###   ##   #   #  ####     ##   #   #  ####  ###
#     #  #  ## ##  #       #  #  #   #  #     #  #
# ##  ####  # # #  ###     #  #  #   #  ###   ###
#  #  #  #  #   #  #       #  #   # #   #     # #
 ###  #  #  #   #  ####     ##     #    ####  #  #

                     .------.
                    /        \
                    |  RIP   |
                    |   @    |
             =======================`,
);

export const VICTORY = art(
  'green',
  String.raw`
#   #   ##   #  #    #   #  ###  #  #  #
 # #   #  #  #  #    #   #   #   ## #  #
  #    #  #  #  #    # # #   #   # ##  #
  #    #  #  #  #    ## ##   #   #  #
  #     ##    ##     #   #  ###  #  #  #

               .--. .--.
              (    '    )
               \  @ $  /
                '.   .'
                  '.'`,
);

export const BROKEN_LADDER = art(
  'yellow',
  String.raw`
=====|--|=====
     |--|
     |-
          \
       -|
     |--|
==============`,
);

/** Draws it centred as a block. Returns the row after it. */
export function drawArt(frame: Frame, top: number, { lines, color }: Art): number {
  const left = (frame.width - Math.max(...lines.map((line) => line.length))) >> 1;
  lines.forEach((line, row) => void frame.text(left, top + row, line, { color, bold: true }));
  return top + lines.length;
}
