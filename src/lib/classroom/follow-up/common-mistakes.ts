import { classInsights } from '../insights.ts';
import type { MarkedAttempt } from '../mark-exercise.ts';
import type { MarkedStudent } from '../mark.ts';

/** One student's mistake, with nothing that says whose. */
export interface Example {
  readonly attempt: MarkedAttempt;
  /** Which of the attempt's wrong moves or kept wrong programs it is. */
  readonly place: number;
}

export interface CommonMistake {
  /** The item's place in the assignment. */
  readonly index: number;
  readonly kind: string;
  /** How many students made it, of those who tried the item. */
  readonly made: number;
  readonly tried: number;
  readonly examples: readonly Example[];
}

const MOST_SLIDES = 8;
const MOST_AN_ITEM = 3;
const MOST_EXAMPLES = 6;

function exampleIn(attempts: readonly MarkedAttempt[], kind: string): Example | [] {
  for (const attempt of attempts) {
    const replayable = attempt.mistakes.filter(({ message }) => message !== undefined);
    const place = replayable.findIndex((mistake) => mistake.kind === kind);
    if (place >= 0) return { attempt, place };
  }
  return [];
}

/** Commonest first. One that left no move or program to show is passed over. */
export function commonMistakes(students: readonly MarkedStudent[]): CommonMistake[] {
  return classInsights(students)
    .flatMap(({ index, tried, mistakes }) =>
      mistakes
        .map(([kind, made]) => {
          const examples = students
            .flatMap(({ exercises }) => exampleIn(exercises[index].attempts, kind))
            // In the class's order, the first would always be that of whoever is first by name.
            .sort((a, b) => a.attempt.seed - b.attempt.seed)
            .slice(0, MOST_EXAMPLES);
          return { index, kind, made, tried, examples };
        })
        .filter(({ examples }) => examples.length > 0)
        .slice(0, MOST_AN_ITEM),
    )
    .sort((a, b) => b.made - a.made)
    .slice(0, MOST_SLIDES);
}
