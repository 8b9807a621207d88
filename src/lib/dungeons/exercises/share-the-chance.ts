import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { theRoom } from '../narrate/names.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { shuffleUntil } from '../examples/shuffle.ts';

export interface Wander {
  readonly plan: FloorPlan;
  /** The room that is asked about after one move, after two, and after three. */
  readonly targets: readonly string[];
}

/** Chances are counted in parts of this, which three moves among up to four exits divide exactly. */
const WHOLE = 12 ** 3;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function fraction(parts: number): string {
  const divisor = gcd(parts, WHOLE);
  return parts % WHOLE === 0 ? String(parts / WHOLE) : `${parts / divisor}/${WHOLE / divisor}`;
}

export function chancesAfter(plan: FloorPlan, moves: number): Map<string, number> {
  if (moves === 0) return new Map([[plan.start, WHOLE]]);
  const [before, after] = [chancesAfter(plan, moves - 1), new Map<string, number>()];
  for (const { name, exits } of plan.rooms.filter((room) => before.has(room.name))) {
    const share = (before.get(name) ?? 0) / exits.length;
    for (const { to } of exits) after.set(to, (after.get(to) ?? 0) + share);
  }
  return after;
}

/** What each neighbour hands to the room in question. */
function shares({ plan, targets }: Wander, moves: number): { parts: number; text: string }[] {
  const before = chancesAfter(plan, moves - 1);
  return plan.rooms
    .filter(
      ({ name, exits }) => before.has(name) && exits.some(({ to }) => to === targets[moves - 1]),
    )
    .map(({ name, exits }) => {
      const had = before.get(name) ?? 0;
      return {
        parts: had / exits.length,
        text: `${theRoom(name)} shares ${fraction(had)} among ${count(exits.length, 'exit')}`,
      };
    });
}

function answerTo({ plan, targets }: Wander, moves: number): number {
  return chancesAfter(plan, moves).get(targets[moves - 1]) ?? 0;
}

export const shareTheChance: StepExercise<Wander, number> = {
  id: 'dungeons-share-the-chance',
  kind: 'predict',
  title: 'Push the chances forward',
  mistakes: {
    'one-way-in': 'Counted only one of the ways into the room',
    share: 'Did not share a room’s chance equally among its exits',
  },
  move: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(WHOLE)),
  generate(seed) {
    const random = createRandom(seed);
    const plan = shuffleUntil({ rooms: 7, locks: 0, loops: 2 }, seed, (each) =>
      [1, 2, 3].every((moves) => chancesAfter(each, moves).size > Math.min(moves, 2)),
    );
    const pickAfter = (moves: number): string => random.pick([...chancesAfter(plan, moves).keys()]);
    return { plan, targets: [1, 2, 3].map(pickAfter) };
  },
  prompt: ({ plan, targets }) =>
    `A wanderer starts in ${theRoom(plan.start)}. Work out its exact chance of being in ${theRoom(targets[0])} after one move, ${theRoom(targets[1])} after two, and ${theRoom(targets[2])} after three.`,
  question: ({ targets }, done) =>
    `What is the chance that it is in ${theRoom(targets[done.length])} after ${count(done.length + 1, 'move')}?`,
  choices(instance, done) {
    const moves = done.length + 1;
    const others = [...chancesAfter(instance.plan, moves).values()];
    const near = [
      answerTo(instance, moves),
      ...shares(instance, moves).map(({ parts }) => parts),
      ...others,
    ];
    const all = new Set([...near, WHOLE / 2, WHOLE / 4, WHOLE / 3, WHOLE / 6, (WHOLE * 2) / 3]);
    return [...all].slice(0, 5).sort((a, b) => a - b);
  },
  judge(instance, done, move) {
    const [ways, answer] = [shares(instance, done.length + 1), answerTo(instance, done.length + 1)];
    if (move === answer)
      return right(`It is ${fraction(answer)}: ${ways.map(({ text }) => text).join(', and ')}.`);
    return ways.some(({ parts }) => parts === move)
      ? wrong(
          'one-way-in',
          'That is what one neighbour hands over. There is another way in: add them up.',
        )
      : wrong(
          'share',
          'Divide each neighbour’s chance by its own number of exits, and add up what arrives.',
        );
  },
  modelMove: (instance, done) =>
    done.length < instance.targets.length ? answerTo(instance, done.length + 1) : undefined,
  describe: (_instance, _done, move) => fraction(move),
  hints: (instance, done) => [
    'The corners show the chances one move earlier. Which of those rooms lead to this one?',
    `Here ${shares(instance, done.length + 1)
      .map(({ text }) => text)
      .join(', and ')}.`,
  ],
};
