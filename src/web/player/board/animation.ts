import type { Entity } from '../../../engine/ecs/entity.js';
import { type Point, ringDistance, samePoint } from '../../../engine/grid/geometry.js';
import type { Cue, Figure } from '../../../game/scene/scene.js';

const SLIDE_MS = 130;
const LUNGE_MS = 220;
const FLINCH_MS = 240;
const FALL_MS = 320;
const NUMBER_MS = 950;
/** How long after each kind of cue the next begins. */
const PAUSES = { move: 90, strike: 110, health: 110, fall: 60 };
/** However much has happened, it has all begun to show by then. */
const LONGEST_MS = 1100;
/** Further than this, a figure has not walked but been put elsewhere. */
const LONGEST_SLIDE = 3;

interface Span {
  readonly start: number;
  readonly length: number;
}

interface Track {
  readonly figure: Figure;
  readonly from: Point;
  readonly slides: (Span & { readonly to: Point })[];
  readonly lunges: (Span & { readonly way: Point })[];
  readonly changes: (Span & { readonly amount: number })[];
  /** When the figure fades, if it has left the board. */
  fall?: Span;
}

/** A figure at one instant. */
export interface Pose {
  readonly figure: Figure;
  readonly at: Point;
  readonly opacity: number;
  /** From 1, just as the figure is hit, to 0. */
  readonly flinch: number;
  /** What the figure's bar shows: the blows that have not landed yet are left out. */
  readonly health: number | undefined;
}

/** A blow on a cell or, with an amount, a number that rises from it. */
export interface Effect extends Span {
  readonly at: Point;
  readonly amount?: number;
}

export function progressOf({ start, length }: Span, now: number): number {
  return now < start ? 0 : Math.min(1, (now - start) / length);
}

/** Plays the cues of a step one after another. The animation only decorates, since the game has already taken the step. */
export class Animation {
  effects: Effect[] = [];
  private tracks: Track[] = [];
  private end = 0;
  private isSteady = false;

  isRunning(now: number): boolean {
    return now < this.end || this.effects.some((effect) => progressOf(effect, now) < 1);
  }

  /** Shows the figures where they are, at once. */
  cut(figures: readonly Figure[]): void {
    this.tracks = figures.map((figure) => trackOf(figure, figure.at));
    this.end = 0;
  }

  /** The same figures, described anew. What is under way goes on. */
  refresh(figures: readonly Figure[]): void {
    const tracks = byEntity(this.tracks);
    const standing = figures.map((figure) => {
      const track = tracks.get(figure.entity);
      const isSame = track && !track.fall && samePoint(track.figure.at, figure.at);
      return isSame ? { ...track, figure } : trackOf(figure, figure.at);
    });
    this.tracks = [...standing, ...this.tracks.filter(({ fall }) => fall)];
  }

  /** Leads from the figures last given to these. `stepMs` is the time until the next step, if one is due. */
  play(figures: readonly Figure[], cues: readonly Cue[], now: number, stepMs?: number): void {
    const tracks = this.tracksTo(figures, cues, now);
    const cued = byEntity(tracks);
    const total = cues.reduce((sum, { kind }) => sum + PAUSES[kind], 0);
    const pace = stepMs === undefined ? Math.min(1, LONGEST_MS / total) : 0;
    const slideMs = stepMs ?? SLIDE_MS;
    this.isSteady = stepMs !== undefined;
    this.effects = this.effects.filter((effect) => effect.start <= now && progressOf(effect, now) < 1);

    let start = now;
    for (const cue of cues) {
      const track = cued.get(cue.entity);
      if (!track) continue;
      this.schedule(cue, track, start, slideMs);
      start += PAUSES[cue.kind] * pace;
    }
    for (const { figure, from, slides, fall } of tracks) {
      const last = slides.at(-1);
      if (fall || samePoint(last?.to ?? from, figure.at)) continue;
      slides.push({ start: last ? last.start + last.length : now, length: slideMs, to: figure.at });
    }
    this.tracks = tracks.sort((a, b) => a.figure.layer - b.figure.layer);
    this.end = start + Math.max(2 * slideMs, FALL_MS);
  }

  /** From the lowest layer up. */
  poses(now: number): Pose[] {
    return this.tracks.map((track) => this.poseOf(track, now)).filter(({ opacity }) => opacity > 0);
  }

  private tracksTo(figures: readonly Figure[], cues: readonly Cue[], now: number): Track[] {
    const before = byEntity(this.tracks.filter(({ fall }) => !fall));
    const tracks = figures.map((figure) => {
      const earlier = before.get(figure.entity);
      before.delete(figure.entity);
      return trackOf(figure, earlier?.figure.name === figure.name ? this.placeOf(earlier, now) : figure.at);
    });
    for (const { kind, entity } of cues) {
      const fallen = kind === 'fall' && before.get(entity)?.figure;
      if (fallen) tracks.push({ ...trackOf(fallen, fallen.at), fall: { start: now, length: FALL_MS } });
    }
    return tracks;
  }

  private schedule(cue: Cue, track: Track, start: number, slideMs: number): void {
    const at = track.slides.at(-1)?.to ?? track.from;
    if (cue.kind === 'move') track.slides.push({ start, length: slideMs, to: cue.to });
    else if (cue.kind === 'strike') {
      track.lunges.push({ start, length: LUNGE_MS, way: wayTowards(at, cue.cells) });
      for (const cell of cue.cells)
        this.effects.push({ start: start + LUNGE_MS / 3, length: FALL_MS, at: cell });
    } else if (cue.kind === 'health') {
      track.changes.push({ start, length: FLINCH_MS, amount: cue.amount });
      this.effects.push({ start, length: NUMBER_MS, at, amount: cue.amount });
    } else if (track.fall) track.fall = { start, length: FALL_MS };
  }

  private placeOf({ from, slides }: Track, now: number): Point {
    let at = from;
    for (const slide of slides) {
      const progress = progressOf(slide, now);
      const eased = this.isSteady ? progress : 1 - (1 - progress) ** 2;
      const share = ringDistance(at, slide.to) > LONGEST_SLIDE ? Number(now >= slide.start) : eased;
      at = { x: at.x + (slide.to.x - at.x) * share, y: at.y + (slide.to.y - at.y) * share };
    }
    return at;
  }

  private poseOf(track: Track, now: number): Pose {
    const { figure, lunges, changes, fall } = track;
    let at = this.placeOf(track, now);
    for (const lunge of lunges) {
      const progress = progressOf(lunge, now);
      const reach = 1.4 * progress * (1 - progress);
      at = { x: at.x + lunge.way.x * reach, y: at.y + lunge.way.y * reach };
    }
    const sumOf = (some: Track['changes']) => some.reduce((sum, { amount }) => sum + amount, 0);
    const landed = changes.filter(({ start }) => start <= now);
    const blow = landed.findLast(({ amount }) => amount < 0);
    // A fallen figure is known as it was before the step, and any other as it is after.
    const change = fall ? sumOf(landed) : sumOf(landed) - sumOf(changes);
    return {
      figure,
      at,
      opacity: fall ? 1 - progressOf(fall, now) : 1,
      flinch: blow ? 1 - progressOf(blow, now) : 0,
      health: figure.health && figure.health.current + change,
    };
  }
}

/** An entity with several figures, such as a blast with its flames, gets the track of its first figure. */
function byEntity(tracks: readonly Track[]): Map<Entity, Track> {
  return new Map(tracks.toReversed().map((track) => [track.figure.entity, track]));
}

function trackOf(figure: Figure, from: Point): Track {
  return { figure, from, slides: [], lunges: [], changes: [] };
}

function wayTowards(from: Point, cells: readonly Point[]): Point {
  const x = cells.reduce((sum, cell) => sum + cell.x - from.x, 0);
  const y = cells.reduce((sum, cell) => sum + cell.y - from.y, 0);
  const length = Math.hypot(x, y);
  // A blow on all sides is a hop.
  return length < 0.5 ? { x: 0, y: -0.6 } : { x: x / length, y: y / length };
}
