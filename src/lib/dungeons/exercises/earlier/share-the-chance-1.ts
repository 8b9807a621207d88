import { createRandom } from '../../../random.ts';
import { shuffleUntil } from '../../examples/shuffle.ts';
import { shareTheChance } from '../share-the-chance.ts';
import { answerTo, chancesAfter, shares, WHOLE } from '../shared/chances.ts';

export const first: typeof shareTheChance = {
  ...shareTheChance,
  revision: 1,
  generate(seed) {
    const random = createRandom(seed);
    const plan = shuffleUntil({ rooms: 7, locks: 0, loops: 2 }, seed, (each) =>
      [1, 2, 3].every((moves) => chancesAfter(each, moves).size > Math.min(moves, 2)),
    );
    const pickAfter = (moves: number): string => random.pick([...chancesAfter(plan, moves).keys()]);
    return { plan, targets: [1, 2, 3].map(pickAfter) };
  },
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
};
