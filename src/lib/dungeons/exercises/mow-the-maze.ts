import { mowerPuzzle, randomMaze, type Maze, type Mower } from '../elsewhere/maze.ts';
import { fewestMoves } from './shared/fewest-moves.ts';

export const mowTheMaze = fewestMoves<Maze, Mower>({
  id: 'dungeons-mow-the-maze',
  title: 'The mower that cannot turn left',
  moveNames: { S: 'Straight', R: 'Right' },
  generate: randomMaze,
  puzzle: mowerPuzzle,
  prompt: () =>
    'This lawn mower is broken: it cannot turn left or go backwards. In one move it goes one square straight on, or turns right and goes one square. It cannot cross a hedge. Drive it to the shed in as few moves as possible.',
  question: 'Which route is the shortest?',
  notThere: 'That route does not end at the shed.',
  lesson:
    'You crossed a square twice, facing different ways. A state here is a square and a direction, so a search that visits each square only once would miss this route.',
  hints: ({ best }) => [
    'Three right turns can do the job of one left turn.',
    `It takes ${best.length} moves. Coming back to a square is no waste, if you now face another way.`,
    'Search the states. Draw an arrow on each square that 1 move can reach, pointing the way that you face. Then do 2 moves, and so on. Skip an arrow only if that same arrow is already there.',
  ],
});
