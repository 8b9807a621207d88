import { count } from '../../words.ts';
import { JUG_MOVES, jugPuzzle, randomJugs, type Jugs, type Litres } from '../elsewhere/jugs.ts';
import { fewestMoves } from './shared/fewest-moves.ts';

export const measureTheWater = fewestMoves<Jugs, Litres>({
  id: 'dungeons-measure-the-water',
  title: 'Two jugs',
  moveNames: JUG_MOVES,
  generate: randomJugs,
  puzzle: jugPuzzle,
  prompt: ({ sizes, water, wanted }) =>
    `A cook needs exactly ${count(wanted, 'litre')} of water in one jug. Her small jug can hold ${sizes[0]} litres, and has ${water[0]} in it now. Her big jug can hold ${sizes[1]}, and has ${water[1]} in it. In one move she fills a jug to the top, or empties it, or pours it into the other until it is empty or the other is full. Use as few moves as possible.`,
  question: 'Which moves are the quickest?',
  notThere: 'Neither jug holds the right amount at the end.',
  lesson:
    'A state here is the two amounts of water. Listing the new states after 1 move, then 2, and so on is breadth-first search, so the first that works is the quickest.',
  hints: ({ best }) => [
    'The first way that works may not be the quickest. There are six first moves, and any of them could be the best.',
    `It takes ${best.length} moves. Write the two amounts as a pair, such as (3, 0).`,
    'Search the states. List every pair that 1 move can make, then every new pair that 2 moves can make, and so on. Most moves lead to a pair that you already have, so the lists stay short.',
  ],
});
