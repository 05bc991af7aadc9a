import type { Sink } from '../../../game/game.js';
import { sceneOf } from '../../../game/scene/render.js';
import { textWidth } from '../../../text/width.js';
import { Viewport } from '../../../ui/draw/viewport.js';
import type { Frame } from '../../../ui/frame.js';
import { Clock } from '../../../ui/play/clock.js';
import { HEADING, popUp } from '../../../ui/widgets.js';
import { kong } from '../definition.js';
import { BOARD } from '../level/level.js';
import type { KongEvent } from '../rules/events.js';
import type { KongGame } from '../rules/game.js';
import { KEYS_PER_TICK } from '../rules/keys.js';
import { Settings } from '../rules/sections.js';
import { realTime } from '../view/input.js';

/** A game's board as time passes. It stands still for a death and for a finished level. */
export class Stage {
  readonly clock: Clock<KongGame>;
  private readonly viewport = new Viewport();

  constructor(private readonly game: KongGame) {
    // Here a key never waits for a ladder: it counts on the next tick.
    const take = (waiting: string[]) => waiting.splice(0, KEYS_PER_TICK).join('');
    this.clock = new Clock({ ...realTime, take }, { game });
  }

  /** One frame. `step` is not called while a scene is held. */
  tick(step: (keys: string, sink: Sink<KongEvent>) => void): void {
    const { clock, game } = this;
    const keys = clock.tick();
    if (keys === undefined) return;
    step(keys, {
      render(events) {
        if (kong.view.hold?.(game, events))
          clock.hold(sceneOf(kong, { game, setup: game.setup }, undefined, events));
      },
    });
  }

  draw(frame: Frame): void {
    const { clock, game } = this;
    const scene = clock.held ?? sceneOf(kong, { game, setup: game.setup });
    const { banner, blinks } = scene.hold ?? {};
    const { blinkFrames } = Settings.in(game.rules);
    const isBlinkedOut = (clock.heldFor / clock.tickMs) % blinkFrames < blinkFrames / 2;
    const board = frame.part(BOARD);
    this.viewport.draw(board, scene, isBlinkedOut ? blinks : undefined);
    if (banner) popUp(board, '', textWidth(banner), 1).text(0, 0, banner, HEADING);
  }
}
