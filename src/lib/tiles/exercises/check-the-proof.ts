import { faultyProof, type ProofExercise } from '../../exercise/faulty-proof.ts';
import { list } from '../../words.ts';
import { cyclesOf, swapsNeeded } from '../algorithms/cycles.ts';
import { cycleText, letter } from '../narrate/names.ts';
import type { Puzzle } from '../puzzle.ts';
import { shuffledBoard } from './shared/shuffled-board.ts';

/** The faults need a cycle of four or more, another of three or more, a tile at home and no pair. */
const SHAPES = [
  [4, 3, 1],
  [5, 3, 1],
  [4, 4, 1],
  [4, 3, 1, 1],
];

const pair = (a: number, b: number): string => list([a, b].map(letter).sort());

export const checkTheProof: ProofExercise<Puzzle> = faultyProof(
  'tiles-check-the-proof',
  'Check the proof about cycles',
  (random) => {
    const example = shuffledBoard(random.seed(), SHAPES);
    const cycles = cyclesOf(example.shows).sort((a, b) => b.length - a.length);
    const [long, other] = cycles;
    const lengths = list(cycles.map((cycle) => cycle.length));
    const [tiles, fewest] = [example.shows.length, swapsNeeded(example.shows)];
    const atHome = cycles.filter((cycle) => cycle.length === 1).length;
    const [inside, across] = [pair(long[0], long[2]), pair(long[1], random.pick(other))];
    const [alsoInside, alsoAcross] = [pair(long[1], long[3]), pair(long[3], random.pick(other))];
    const counted = (number: number): string =>
      `Each tile has one arrow out and one in, counting a tile that is right as pointing to itself. So the tiles form cycles, and here there are ${number}.`;
    const splits = (two: string): string =>
      `A swap inside one cycle, such as ${two}, splits it in two. That gains one cycle.`;
    const joins = (two: string): string =>
      `A swap across two cycles, such as ${two}, joins them. That loses one cycle.`;
    return {
      example,
      claim: `the fewest swaps that solve this board is ${fewest}.`,
      hint: 'Write down the cycles. Then try each line on them, and ask whether its “so” really follows.',
      lines: [
        {
          text: counted(cycles.length),
          because: `The cycles have lengths ${lengths}.`,
          faults: [
            {
              text: counted(cycles.length - atHome),
              because: `That leaves out the cycles of one. The lengths are ${lengths}.`,
            },
          ],
        },
        {
          text: `On the solved board, each tile is a cycle of its own. So we must gain ${fewest} cycles.`,
          because: `The solved board has ${tiles} cycles, and this one has ${cycles.length}.`,
          faults: [
            {
              text: `On the solved board, all the tiles are in one cycle. So we must change ${fewest} cycles.`,
              because: `On the solved board each tile points to itself, which makes ${tiles} cycles.`,
            },
          ],
        },
        {
          text: splits(inside),
          because: `Both are in ${cycleText(long)}, and the swap splits it.`,
          faults: [
            {
              text: splits(alsoAcross),
              because: `${alsoAcross} are in different cycles, so that swap joins them.`,
            },
            {
              text: `A swap of any two wrong tiles, such as ${inside}, splits a cycle. That gains one cycle.`,
              because: `That pair works, but not every pair does. Swapping ${alsoAcross} joins two cycles.`,
            },
          ],
        },
        {
          text: joins(across),
          because: `One is in ${cycleText(long)}, and the other is in ${cycleText(other)}.`,
          faults: [
            {
              text: joins(alsoInside),
              because: `${alsoInside} are both in ${cycleText(long)}, so that swap splits it.`,
            },
            {
              text: `A swap across two cycles, such as ${across}, mixes them. That leaves two cycles.`,
              because: `It leaves one cycle, of ${long.length + other.length} tiles.`,
            },
          ],
        },
        {
          text: `No swap gains more than one cycle. So nobody can finish in fewer than ${fewest} swaps.`,
          because: `With ${fewest} cycles to gain, one at a time, ${fewest} is a lower bound.`,
          faults: [
            {
              text: `No swap gains more than one cycle. So we already know that ${fewest} swaps are enough.`,
              because:
                'That fact gives only a lower bound. It does not show that a helpful swap is always there.',
            },
            {
              text: `No swap sends more than one piece home. So nobody can finish in fewer than ${fewest} swaps.`,
              because: 'The last swap of a cycle sends two pieces home.',
            },
          ],
        },
        {
          text: 'Until the board is solved, some cycle has at least two tiles. So some swap gains a cycle.',
          because: 'A wrong tile is in a cycle with another tile, and those two can be swapped.',
          faults: [
            {
              text: 'Until the board is solved, some cycle has exactly two tiles. So some swap gains a cycle.',
              because: `This board is not solved, and its cycles have lengths ${lengths}.`,
            },
          ],
        },
        {
          text: `Every swap that gains a cycle takes us one step closer. So ${fewest} of them solve the board.`,
          because: `After ${fewest} of them there are ${tiles} cycles, so every tile is right.`,
          faults: [
            {
              text: `Every swap that gains a cycle sends one piece home. So ${fewest} of them solve the board.`,
              because: `Swapping ${inside} gains a cycle, and sends no piece home.`,
            },
          ],
        },
      ],
    };
  },
);
