import { ringDistance, samePoint } from '../../engine/grid/geometry.js';
import type { Figure, Intent, Leg, Scene } from '../../game/scene/scene.js';

/** A foe this near could strike after the next step. */
const DANGEROUS_DISTANCE = 2;
/** A foe that appears further off than this is no reason to stop. */
const ALARMING_DISTANCE = 8;

const actorOf = ({ board }: Scene) => board.figures.find(({ isActor }) => isActor);
const foesOf = ({ board }: Scene) =>
  board.figures.filter(({ side, isRemembered }) => side === 'foe' && !isRemembered);

export type Route = Extract<Intent, { kind: 'travel' }>;

/** A walk under way. The walk reads only the Scene, and so knows no more than the player. */
export class Journey {
  /** How many legs have been begun. */
  progress = 0;
  private readonly traveller: Figure | undefined;
  /** The foes that were in view at the start, as they were then. */
  private readonly knownFoes: ReadonlyMap<number, Figure>;

  private readonly legs: Leg[];
  /** Who was in view at the start, on a journey that explores. */
  private readonly knownFigures: ReadonlySet<number> | undefined;

  constructor(
    { legs, explores }: Route,
    private readonly label: string,
    start: Scene,
  ) {
    this.legs = [...legs];
    this.knownFigures = explores ? new Set(start.board.figures.map(({ entity }) => entity)) : undefined;
    this.traveller = actorOf(start);
    this.knownFoes = new Map(foesOf(start).map((foe) => [foe.entity, foe]));
  }

  nextCommand(): string {
    return this.legs[this.progress++]!.command;
  }

  /** Why the walk stops after the latest leg, or `undefined` if it goes on. `''` stops the walk with no message. */
  reasonToStop(scene: Scene): string | undefined {
    if (this.progress < this.legs.length) return this.interruption(scene);
    return this.knownFigures ? (this.interruption(scene) ?? this.extend(scene)) : '';
  }

  /** Takes on the next route, or says why there is none. */
  private extend({ actions }: Scene): string | undefined {
    const { intent, warning = '' } = actions.find(({ label }) => label === this.label) ?? {};
    if (intent?.kind !== 'travel' || intent.legs.length === 0) return warning.replace(/\.$/, '');
    this.legs.push(...intent.legs);
    return undefined;
  }

  private interruption(scene: Scene): string | undefined {
    const { traveller, knownFigures } = this;
    const actor = actorOf(scene);
    if (!actor || !traveller || actor.entity !== traveller.entity || scene.ending) return '';
    const isHurt = scene.cues.some(
      (cue) => cue.kind === 'health' && cue.entity === actor.entity && cue.amount < 0,
    );
    if (isHurt || (actor.health?.current ?? 0) < (traveller.health?.current ?? 0))
      return `${actor.name} is hurt`;
    if (!samePoint(actor.at, this.legs[this.progress - 1]!.to)) return '';
    const foes = foesOf(scene).filter(({ at }) => ringDistance(at, actor.at) <= ALARMING_DISTANCE);
    const discovery = knownFigures && scene.board.figures.find(({ entity }) => !knownFigures.has(entity));
    const newcomer = foes.find(({ entity }) => !this.knownFoes.has(entity)) ?? discovery;
    if (newcomer) return `${newcomer.name} comes into view`;
    // The Scene offers to explore only while no foe in sight can be reached.
    const offer = scene.actions.find(({ label }) => label === this.label);
    if (knownFigures && offer?.intent) return undefined;
    const near = foes.find(
      (foe) => ringDistance(foe.at, actor.at) <= DANGEROUS_DISTANCE && !this.leadsTo(foe),
    );
    return near && `${near.name} is near`;
  }

  /** Whether the player has chosen to walk up to this foe, and the foe has not moved. */
  private leadsTo({ entity, at }: Figure): boolean {
    const before = this.knownFoes.get(entity);
    return before !== undefined && samePoint(before.at, at) && ringDistance(at, this.legs.at(-1)!.to) <= 1;
  }
}
