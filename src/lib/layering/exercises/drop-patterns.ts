import { right, wrong } from '../../exercise/types.ts';
import { list } from '../../words.ts';
import { fallLevels } from '../algorithms/fast/heights.ts';
import { clearPairs } from './shared/clear-pairs.ts';
import {
  dealPlacing,
  placingMoves,
  turnOf,
  type Placing,
  type PlacingExercise,
} from './shared/placing.ts';

/** Some pattern falls right through the top layer. */
const suits = ({ levels }: Placing, asked: readonly number[]): boolean =>
  asked.some((at) => levels[at] < levels[at - 1]);

export const dropPatterns: PlacingExercise = {
  ...placingMoves,
  id: 'layering-drop-patterns',
  revision: 2,
  kind: 'perform',
  title: 'Let them fall',
  mistakes: {
    'stopped-early': 'Stopped a pattern that could fall further',
    collides: 'Joined a layer that holds a pattern it overlaps',
    'fell-through': 'Let a pattern fall through one that it overlaps',
  },
  generate: (seed) =>
    dealPlacing(seed, { levelsOf: fallLevels, lowest: () => 0, newShare: () => 0.25, suits }),
  prompt: ({ sequence, deck }) =>
    `Finish putting ${sequence.join(', ')} into layers by letting each pattern fall. ${clearPairs(sequence, deck)}`,
  judge(placing, done, chosen) {
    const { name: it, level, blockers } = turnOf(placing, done);
    const obstacle = `${list(blockers(level - 1))} in layer ${level}`;
    if (chosen === level) {
      return right(
        level === 0
          ? `Nothing stops ${it}, so it falls to the bottom.`
          : `${it} stops on ${obstacle}.`,
      );
    }
    if (chosen > level) {
      return wrong(
        'stopped-early',
        `Nothing in layer ${chosen} overlaps ${it}, so it can fall further.`,
      );
    }
    if (chosen === level - 1)
      return wrong('collides', `${it} overlaps ${obstacle}, so it cannot join them.`);
    return wrong('fell-through', `To get there, ${it} would have to pass through ${obstacle}.`);
  },
  hints: (placing, done) => [
    'Start above the top layer and work down.',
    `Find the highest layer that holds something ${turnOf(placing, done).pattern} overlaps. It stops just above that.`,
  ],
};
