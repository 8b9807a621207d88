import { hidesMethod, placeExercises, type Outline, type PlacedExercise } from '../outline.ts';
import type { Attempt } from '../progress/record.ts';
import { DAY, HOUR, standingOf, type Standing } from './standing.ts';

export const REVIEW_MINUTES = 10;
/** A program outlasts each attempt, so a code exercise has no fresh instance to offer. */
const MINUTES = { predict: 1.5, perform: 2, break: 3, code: undefined, written: undefined };

export interface Candidate {
  readonly exercise: PlacedExercise;
  readonly standing: Standing;
  readonly minutes: number;
}

export type AttemptsOf = (exerciseId: string) => readonly Attempt[];

/** The exercises of the lessons that have been worked in, and the closing problems that follow them. */
export function candidatesFor(outline: Outline, attemptsOf: AttemptsOf): Candidate[] {
  const all = [...placeExercises(outline).values()].map((exercise) => ({
    exercise,
    standing: standingOf(attemptsOf(exercise.id)),
    minutes: MINUTES[exercise.kind],
  }));
  const studied = new Set(
    all
      .filter(({ standing }) => standing.kind !== 'untried')
      .map(({ exercise }) => exercise.lesson),
  );
  const isReady = ({ lesson, chapter }: PlacedExercise): boolean =>
    studied.has(lesson) ||
    (hidesMethod(lesson.path) &&
      chapter.lessons.every((each) => each === lesson || !each.minutes || studied.has(each)));
  return all.flatMap(({ minutes, ...rest }) =>
    minutes && isReady(rest.exercise) ? [{ ...rest, minutes }] : [],
  );
}

export const isDue = ({ standing }: Candidate, now: number): boolean =>
  'dueAt' in standing && standing.dueAt <= now;

/** Above 1 is due. Mistakes come first, and then what has gone longest past its time. */
function urgency({ standing }: Candidate, now: number): number {
  if (standing.kind === 'untried') return 0.6;
  const since = Math.max(0, now - standing.at);
  // It may be open in its lesson, where a fresh instance would take its place.
  if (standing.kind === 'unfinished') return since < DAY ? 0 : 0.9;
  if (standing.kind === 'missed') {
    const worse = 1 - standing.score;
    if (now < standing.dueAt) return since < HOUR ? 0.7 + worse / 10 : 0.9 + worse / 10;
    return 3 + worse + since / (since + 7 * DAY);
  }
  const share = since / (standing.dueAt - standing.at);
  return share < 1 ? 0.01 + share * 0.85 : 3 - 2 / share;
}

/** Neighbours come from different chapters wherever that can be done. */
function mixed(chosen: readonly Candidate[]): Candidate[] {
  const [left, order]: Candidate[][] = [[...chosen], []];
  const chapterOf = (each?: Candidate): unknown => each?.exercise.chapter;
  const countLike = (one: Candidate): number =>
    left.filter((each) => chapterOf(each) === chapterOf(one)).length;
  while (left.length > 0) {
    const others = left.filter((each) => chapterOf(each) !== chapterOf(order.at(-1)));
    const next = others.find((each) => countLike(each) * 2 > left.length) ?? others[0] ?? left[0];
    order.push(...left.splice(left.indexOf(next), 1));
  }
  return order;
}

/** About ten minutes of the most urgent, with each chapter's later picks counting for less. */
export function chooseReview(candidates: readonly Candidate[], now: number): Candidate[] {
  const chosen: Candidate[] = [];
  const worth = (one: Candidate): number => {
    const alike = chosen.filter(({ exercise }) => exercise.chapter === one.exercise.chapter);
    return urgency(one, now) / (1 + alike.length / 2);
  };
  for (let room = REVIEW_MINUTES + 0.5; ;) {
    const [next] = candidates
      .filter((each) => !chosen.includes(each) && each.minutes <= room && worth(each) > 0)
      .sort((a, b) => worth(b) - worth(a));
    if (!next) return mixed(chosen);
    chosen.push(next);
    room -= next.minutes;
  }
}
