import type { Game } from '../../game/game.js';
import { openingSceneOf, sceneOf, sceneSink } from '../../game/scene/render.js';
import type { Scene } from '../../game/scene/scene.js';
import type { Replay } from '../../session/replay.js';
import { SceneLayout } from '../draw/scene-layout.js';
import type { Frame } from '../frame.js';
import { Clock } from '../play/clock.js';
import type { Key, Screen } from '../screen.js';
import { clamp, HEADING, type KeyHint } from '../widgets.js';
import { SMALLEST_SCREEN } from './shell.js';

/** The pace of a game that has none of its own. */
const TURN_BASED = { tickMs: 400, idle: '' };
const SPEEDS = { slowest: 0.25, usual: 2, fastest: 16 };

const HINTS: readonly KeyHint[] = [
  ['Space', 'pause'],
  ['→', 'one step'],
  ['+ -', 'speed'],
  ['q', 'quit'],
];

/** Plays a recording on a full screen, and is done at its end. */
export class ReplayScreen<G extends Game = Game> implements Screen {
  readonly minSize = SMALLEST_SCREEN;
  isDone = false;
  private readonly layout = new SceneLayout();
  private readonly clock: Clock<G>;
  private scene: Scene;
  /** In multiples of the game's own speed. */
  private speed = SPEEDS.usual;

  constructor(private readonly recording: Replay<G>) {
    const { session } = recording;
    const { definition } = session;
    this.clock = new Clock(definition.realTime ?? TURN_BASED, session);
    this.clock.isPaused = false;
    this.scene = openingSceneOf(definition, session);
    this.layout.addToLog(this.scene.log, true);
  }

  get tickMs(): number | undefined {
    return this.clock.isPaused ? undefined : this.clock.tickMs / this.speed;
  }

  tick(): void {
    const { recording, clock } = this;
    const { session } = recording;
    const { definition } = session;
    if (clock.tick() === undefined) return;
    const show = (scene: Scene) => {
      this.layout.addToLog(scene.log, true);
      if (scene.hold) clock.hold(scene);
    };
    this.isDone = recording.advance(sceneSink(definition, session, show)) === undefined;
    this.scene = sceneOf(definition, session);
  }

  press(key: Key): void {
    const factor = key === '+' || key === '=' ? 2 : key === '-' ? 0.5 : 1;
    this.speed = clamp(this.speed * factor, SPEEDS.slowest, SPEEDS.fastest);
    if (key === 'q' || key === 'escape') this.isDone = true;
    else if (key === ' ') this.clock.isPaused = !this.clock.isPaused;
    else if (key === 'right') {
      this.clock.isPaused = true;
      this.tick();
    } else this.layout.log.press(key);
  }

  draw(frame: Frame): void {
    const { isPaused, held, heldFor } = this.clock;
    const status = isPaused
      ? [{ text: ` PAUSED at speed ${this.speed} `, style: { ...HEADING, inverse: true } }]
      : [];
    this.layout.draw(frame, held ?? this.scene, {
      status,
      hints: HINTS,
      isRealTime: true,
      isRunning: !isPaused,
      heldFor,
    });
  }
}
