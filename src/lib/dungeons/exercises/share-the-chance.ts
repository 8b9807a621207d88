import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, deriveSeed } from '../../random.ts';
import { count } from '../../words.ts';
import { theRoom } from '../narrate/names.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { answerTo, chancesAfter, fraction, shares, WHOLE, type Wander } from './shared/chances.ts';

const OFFERS = 5;
const COMMON = [24, 18, 16, 12, 9, 8, 6, 4, 3, 2, 1.5, 4 / 3, 1.2, 1].map((parts) =>
  Math.round(WHOLE / parts),
);

/** The likely slips come first. The answer's place among them is left to chance. */
function offersFor(instance: Wander, moves: number): number[] {
  const answer = answerTo(instance, moves);
  const random = createRandom(deriveSeed(moves, ...instance.targets, instance.plan.start));
  const slips = [
    ...shares(instance, moves).map(({ parts }) => parts),
    ...chancesAfter(instance.plan, moves).values(),
    ...[...COMMON].sort((a, b) => Math.abs(a - answer) - Math.abs(b - answer)),
  ];
  const others = [...new Set(slips)].filter((parts) => parts !== answer);
  const below = others.filter((parts) => parts < answer).slice(0, random.int(0, OFFERS - 1));
  const above = others.filter((parts) => parts > answer);
  return [...new Set([answer, ...below, ...above, ...others])]
    .slice(0, OFFERS)
    .sort((a, b) => a - b);
}

export const shareTheChance: StepExercise<Wander, number> = {
  id: 'dungeons-share-the-chance',
  revision: 2,
  kind: 'predict',
  title: 'Push the chances forward',
  mistakes: {
    'one-way-in': 'Counted only one of the ways into the room',
    share: 'Did not share a room’s chance equally among its exits',
  },
  move: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(WHOLE)),
  generate(seed) {
    const random = createRandom(seed);
    const firstExits = random.int(2, 4);
    while (true) {
      const floor = shuffleDungeon({ rooms: 8, locks: 0, loops: 3 }, random.seed());
      const start = floor.rooms.find(({ exits }) => exits.length === firstExits)?.name;
      if (start === undefined) continue;
      const plan = { ...floor, start };
      const targets = [1, 2, 3].map((moves) => random.pick([...chancesAfter(plan, moves).keys()]));
      const hasChoice = [2, 3].every((moves) => chancesAfter(plan, moves).size > 2);
      // The last room has two ways in, so that chances must be added.
      if (hasChoice && shares({ plan, targets }, 3).length > 1) return { plan, targets };
    }
  },
  prompt: ({ plan, targets }) =>
    `A wanderer starts in ${theRoom(plan.start)}. Work out its exact chance of being in ${theRoom(targets[0])} after one move, ${theRoom(targets[1])} after two, and ${theRoom(targets[2])} after three.`,
  question: ({ targets }, done) =>
    `What is the chance that it is in ${theRoom(targets[done.length])} after ${count(done.length + 1, 'move')}?`,
  choices: (instance, done) => offersFor(instance, done.length + 1),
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
