import { type Snapshot, takeSnapshot, type World } from 'undercroft';
import { CorruptValue } from 'undercroft/kit';
import * as v from 'valibot';
import type { Deed } from '../components/fields.js';
import { clockOf } from '../entities.js';

/** The world at one tick, and what the player did from then on. */
export interface Chapter {
  readonly tick: number;
  readonly world: Snapshot;
  /** Whether the chapter begins with the arrival of a traveller, who is not the player of the chapter before. */
  readonly isArrival: boolean;
  readonly deeds: readonly Deed[];
}

/**
 * The recent past. A snapshot of every tick would cost more than the tick, so it keeps one now and then,
 * and the ticks between are played again. It is a value: saves and undo hold on to old ones.
 */
export interface Timeline {
  /** The earliest tick that can still be reached. */
  readonly horizon: number;
  readonly chapters: readonly Chapter[];
}

function chapterFrom(world: World, isArrival: boolean): Chapter {
  return { tick: clockOf(world), world: takeSnapshot(world), isArrival, deeds: [] };
}

export function startTimeline(world: World): Timeline {
  return { horizon: clockOf(world), chapters: [chapterFrom(world, false)] };
}

export function withDeed(timeline: Timeline, deed: Deed): Timeline {
  const last = timeline.chapters.at(-1)!;
  const chapters = timeline.chapters.with(-1, { ...last, deeds: [...last.deeds, deed] });
  return { ...timeline, chapters };
}

/** Forgets what lies more than `reach` ticks back. */
export function trimmed({ horizon: old, chapters }: Timeline, now: number, reach: number): Timeline {
  const horizon = Math.max(old, now - reach);
  return { horizon, chapters: chapters.slice(indexAt(chapters, horizon)) };
}

/** Starts a chapter if the last chapter is `length` ticks old. */
export function withChapterIfDue(timeline: Timeline, world: World, length: number): Timeline {
  if (clockOf(world) - timeline.chapters.at(-1)!.tick < length) return timeline;
  return { ...timeline, chapters: [...timeline.chapters, chapterFrom(world, false)] };
}

/** The chapter that holds a tick, with the deeds of those that follow it, until its player left. */
export function lifeAt({ chapters }: Timeline, tick: number): Chapter {
  const [first, ...later] = chapters.slice(indexAt(chapters, tick));
  const departure = later.findIndex((chapter) => chapter.isArrival);
  const sequels = departure < 0 ? later : later.slice(0, departure);
  return { ...first!, deeds: [first!, ...sequels].flatMap((chapter) => chapter.deeds) };
}

/** The timeline once a traveller has arrived in `world`. Whoever was the player there keeps its deeds. */
export function withArrival(timeline: Timeline, world: World): Timeline {
  const arrival = chapterFrom(world, true);
  const earlier = timeline.chapters.slice(0, indexAt(timeline.chapters, arrival.tick));
  const life = lifeAt(timeline, arrival.tick);
  // No journey can reach an arrival that a later arrival covers up, so rewinds to one tick do not pile up.
  const isCovered = life.isArrival && life.tick === arrival.tick;
  return { ...timeline, chapters: [...earlier, ...(isCovered ? [] : [life]), arrival] };
}

function indexAt(chapters: readonly Chapter[], tick: number): number {
  return chapters.findLastIndex((chapter) => chapter.tick <= tick);
}

const tickShape = v.pipe(v.number(), v.integer(), v.minValue(0));
const chapterShape = v.object({
  tick: tickShape,
  world: v.unknown(),
  isArrival: v.boolean(),
  deeds: v.array(v.object({ tick: tickShape, command: v.string() })),
});
const memoryShape = v.object({ memory: v.object({ horizon: tickShape, chapters: v.array(chapterShape) }) });

/** Reads a timeline from a save. Throws a `CorruptValue` if the timeline has the wrong shape. */
export function readTimeline(data: unknown, readWorld: (snapshot: unknown) => Snapshot): Timeline {
  const result = v.safeParse(memoryShape, { memory: data }, { abortEarly: true });
  if (!result.success) throw new CorruptValue(v.getDotPath(result.issues[0])!, result.issues[0].message);
  const { horizon, chapters } = result.output.memory;
  return { horizon, chapters: chapters.map((chapter) => ({ ...chapter, world: readWorld(chapter.world) })) };
}
