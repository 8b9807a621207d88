import { waitingAt, type FloorStep } from '$lib/dungeons/experiments/floor-search.ts';

export type Tone = 'current' | 'done' | 'waiting' | 'rejected';

/** What is drawn over a painted floor. */
export interface FloorScene {
  /** The number in each room. */
  readonly costs?: readonly (number | undefined)[];
  readonly parents?: readonly number[];
  readonly tone?: (room: number) => Tone | undefined;
  readonly route?: readonly number[];
  /** A second route, dotted. */
  readonly other?: readonly number[];
  /** Where the player stands, if not at the start. */
  readonly here?: number;
}

export function searchScene(step: FloorStep, current?: number): FloorScene {
  const { costs, parents, settled } = step;
  const waiting = waitingAt(step);
  return {
    costs,
    parents,
    tone: (room) =>
      room === current
        ? 'current'
        : settled.includes(room)
          ? 'done'
          : waiting.includes(room)
            ? 'waiting'
            : undefined,
  };
}
