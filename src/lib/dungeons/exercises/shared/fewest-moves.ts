import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../../exercise/types.ts';
import { createRandom, type Random } from '../../../random.ts';
import { count } from '../../../words.ts';
import { statesAlong, type Puzzle } from '../../elsewhere/puzzle.ts';

export const MOST_MOVES = 40;

type Solved<Setting> = Setting & { readonly best: string };

interface Parts<Setting, State> {
  readonly id: string;
  readonly title: string;
  /** What each move is called. */
  readonly moveNames: Readonly<Record<string, string>>;
  readonly question: string;
  /** For a route that stops short of the goal, and for the best one. */
  readonly notThere: string;
  readonly lesson: string;
  generate(random: Random): Solved<Setting>;
  puzzle(setting: Setting): Puzzle<State>;
  prompt(setting: Setting): string;
  hints(instance: Solved<Setting>): readonly string[];
}

/** The whole route is one answer, so the learner can try moves freely before giving it. */
export function fewestMoves<Setting, State>(
  parts: Parts<Setting, State>,
): StepExercise<Solved<Setting>, string> {
  const { id, title, prompt, hints, moveNames } = parts;
  return {
    id,
    title,
    prompt,
    hints,
    kind: 'perform',
    mistakes: {
      'not-allowed': 'Made a move that the rules do not allow',
      'not-there': 'Stopped before the goal',
      'too-long': 'Reached the goal, but not in the fewest moves',
    },
    move: v.pipe(v.string(), v.maxLength(MOST_MOVES)),
    generate: (seed) => parts.generate(createRandom(seed)),
    question: () => parts.question,
    judge(instance, _done, route) {
      const puzzle = parts.puzzle(instance);
      const states = statesAlong(puzzle, route);
      const moves = count(route.length, 'move');
      if (states.length <= route.length)
        return wrong('not-allowed', `Move ${states.length} cannot be made.`);
      if (!puzzle.isGoal(states[route.length])) return wrong('not-there', parts.notThere);
      return route.length > instance.best.length
        ? wrong('too-long', `That works, in ${moves}. But it can be done in fewer.`)
        : right(`Yes, ${moves} is the fewest. ${parts.lesson}`);
    },
    modelMove: ({ best }, done) => (done.length === 0 ? best : undefined),
    describe: (_instance, _done, route) =>
      [...route].map((move) => moveNames[move] ?? '?').join(' → ') || 'No moves',
  };
}
