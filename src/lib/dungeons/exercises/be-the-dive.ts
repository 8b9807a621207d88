import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import type { Arrival, Visits } from '../algorithms/graph-search.ts';
import { randomLabyrinth, walledRooms } from '../examples/labyrinths.ts';
import { exitsOf, type Labyrinth } from '../labyrinth.ts';

export interface PausedDive {
  readonly labyrinth: Labyrinth;
  /** The visits already made, after the start's. */
  readonly given: readonly string[];
}

const QUESTIONS = 4;

export interface Dive {
  readonly visits: Visits;
  /** The newest visited room that still leads somewhere new, and where it leads. */
  readonly from?: string;
  readonly next: readonly string[];
}

/** A depth-first search that may take a room's exits in any order. */
function diveAfter(labyrinth: Labyrinth, done: readonly string[]): Dive {
  const visits = new Map<string, Arrival>();
  const unvisited = (room: string): string[] =>
    exitsOf(labyrinth, room).filter((next) => !visits.has(next));
  const thread: string[] = [];
  for (const room of [labyrinth.start, ...done]) {
    visits.set(room, { room, parent: thread.at(-1), moves: thread.length });
    thread.push(room);
    while (thread.length > 0 && unvisited(thread[thread.length - 1]).length === 0) thread.pop();
  }
  const from = thread.at(-1);
  return { visits, from, next: from === undefined ? [] : unvisited(from) };
}

/** The rooms that a visited room leads to, and that have had no visit. */
export const waitingRooms = (labyrinth: Labyrinth, { visits }: Dive): string[] =>
  [...new Set([...visits.keys()].flatMap((room) => exitsOf(labyrinth, room)))].filter(
    (room) => !visits.has(room),
  );

/** A stretch of a dive with several dead ends, and always several rooms to choose from. */
function hardStretch(labyrinth: Labyrinth, random: Random): string[] | undefined {
  const rooms: string[] = [];
  const turns: { isClear: boolean; isDeadEnd: boolean }[] = [];
  for (let dive = diveAfter(labyrinth, rooms); dive.from; dive = diveAfter(labyrinth, rooms)) {
    turns.push({
      isClear: dive.next.length === 1 && waitingRooms(labyrinth, dive).length > 2,
      isDeadEnd: dive.from !== rooms.at(-1),
    });
    rooms.push(random.pick(dive.next));
    const last = turns.slice(-QUESTIONS);
    const deadEnds = last.filter(({ isDeadEnd }) => isDeadEnd).length;
    if (turns.length > QUESTIONS && deadEnds > 1 && last.every(({ isClear }) => isClear))
      return rooms.slice(0, -QUESTIONS);
  }
  return undefined;
}

export const diveSoFar = ({ labyrinth, given }: PausedDive, done: readonly string[]): Dive =>
  diveAfter(labyrinth, [...given, ...done]);

export const newestRoom = ({ labyrinth, given }: PausedDive, done: readonly string[]): string =>
  [...given, ...done].at(-1) ?? labyrinth.start;

export const beTheDive: StepExercise<PausedDive, string> = {
  id: 'dungeons-be-the-dive',
  kind: 'perform',
  title: 'Be the dive',
  mistakes: {
    again: 'Visited a room twice',
    unseen: 'Picked a room that no visited room leads to',
    'turned-back': 'Went back while the newest room still led somewhere new',
    'too-far-back': 'Went back further than the nearest room with a new exit',
  },
  move: v.string(),
  generate(seed) {
    const random = createRandom(seed);
    while (true) {
      const labyrinth = { ...randomLabyrinth(random, walledRooms(5, 4), 3), goal: '' };
      const given = hardStretch(labyrinth, random);
      if (given) return { labyrinth, given };
    }
  },
  prompt: ({ labyrinth, given }) =>
    `A depth-first search has visited ${[labyrinth.start, ...given].join(' ')}, in that order. The arrows lead back along its thread. Make its next ${QUESTIONS} visits.`,
  question: () => 'Which new room does the dive visit next?',
  candidates: ({ labyrinth }) => labyrinth.rooms.map(({ name }) => name),
  judge(paused, done, room) {
    const { labyrinth } = paused;
    const { visits, from, next } = diveSoFar(paused, done);
    const latest = newestRoom(paused, done);
    if (next.includes(room)) {
      return right(
        from === latest
          ? `The dive goes on from ${from} to ${room}.`
          : `${latest} leads nowhere new, so the dive goes back to ${from}, and on to ${room}.`,
      );
    }
    if (visits.has(room))
      return wrong('again', `Room ${room} has had its visit. Pick the next new room.`);
    if (!exitsOf(labyrinth, room).some((other) => visits.has(other)))
      return wrong('unseen', `No visited room leads to room ${room} yet.`);
    return from === latest
      ? wrong(
          'turned-back',
          `Room ${room} must wait. The newest room, ${latest}, still leads somewhere new.`,
        )
      : wrong(
          'too-far-back',
          `Room ${room} must wait. Going back from ${latest}, you pass another new doorway first.`,
        );
  },
  modelMove: (paused, done) =>
    done.length < QUESTIONS ? diveSoFar(paused, done).next[0] : undefined,
  describe: (_paused, _done, room) => `Visit ${room}`,
  hints: (paused, done) => [
    'Go on from the newest room if you can. If you cannot, follow the arrows back, and stop at the first room that leads somewhere new.',
    `The dive goes on from room ${diveSoFar(paused, done).from}.`,
  ],
};
