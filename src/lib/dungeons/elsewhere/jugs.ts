import type { Random } from '../../random.ts';
import { onlyBestRoute, searchPuzzle, type Puzzle } from './puzzle.ts';

/** Litres, for the small jug and the big one. */
export type Litres = readonly [number, number];

export interface Jugs {
  readonly sizes: Litres;
  readonly water: Litres;
  readonly wanted: number;
}

export const JUG_MOVES: Readonly<Record<string, string>> = {
  S: 'Fill small',
  B: 'Fill big',
  '>': 'Pour small into big',
  '<': 'Pour big into small',
  s: 'Empty small',
  b: 'Empty big',
};

export function jugPuzzle({ sizes, water, wanted }: Jugs): Puzzle<Litres> {
  return {
    start: water,
    moves: Object.keys(JUG_MOVES).join(''),
    after([small, big], move) {
      const [toBig, toSmall] = [Math.min(small, sizes[1] - big), Math.min(big, sizes[0] - small)];
      const results: Record<string, Litres> = {
        S: [sizes[0], big],
        B: [small, sizes[1]],
        '>': [small - toBig, big + toBig],
        '<': [small + toSmall, big - toSmall],
        s: [0, big],
        b: [small, 0],
      };
      const next = results[move];
      return next[0] === small && next[1] === big ? undefined : next;
    },
    isGoal: (litres) => litres.includes(wanted),
  };
}

/** Both jugs start part full, so no one recipe of pouring is the quickest. Each first move is as likely as any other to be the best. */
export function randomJugs(random: Random): Jugs & { best: string } {
  const first = random.pick(Object.keys(JUG_MOVES));
  while (true) {
    const small = random.int(3, 9);
    const sizes = [small, random.int(small + 1, 13)] as const;
    const water = [random.int(1, small - 1), random.int(1, sizes[1] - 1)] as const;
    const found = searchPuzzle(jugPuzzle({ sizes, water, wanted: 0 }));
    for (const wanted of random.shuffled([...Array(sizes[1]).keys()])) {
      const best = onlyBestRoute(found, (litres) => litres.includes(wanted)) ?? '';
      if (best.startsWith(first) && best.length >= 4 && best.length <= 5)
        return { sizes, water, wanted, best };
    }
  }
}
