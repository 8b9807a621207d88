import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import {
  COURSE_NAMES,
  earliestTerms,
  fewestTerms,
  latestTerms,
  longestChain,
  randomNeeds,
  type CourseName,
  type Needs,
} from '../elsewhere/courses.ts';

export interface School {
  readonly names: readonly CourseName[];
  readonly needs: Needs;
  /** The course to put off. */
  readonly dreaded: number;
  /** The courses that might be skipped. Just one of them saves time. */
  readonly offered: readonly number[];
}

const TERMS = [3, 4, 5, 6];

const saves = (needs: Needs, course: number): boolean =>
  fewestTerms(needs, course) < fewestTerms(needs);
const followers = (needs: Needs, course: number): number[] =>
  [...needs.keys()].filter((later) => needs[later].includes(course));
const showChain = ({ names, needs }: School, skipped?: number): string =>
  longestChain(needs, skipped)
    .map((course) => names[course])
    .join(' → ');

/** One course that saves time, among three that do not: the first is on a longest chain too. */
function offerFor(needs: Needs, random: Random): number[] | undefined {
  const [earliest, latest] = [earliestTerms(needs), latestTerms(needs)];
  const courses = random.shuffled([...needs.keys()]);
  const useless = courses.filter((course) => !saves(needs, course));
  const answer = courses.find((course) => !useless.includes(course));
  const tempting = useless.find((course) => earliest[course] === latest[course]);
  if (answer === undefined || tempting === undefined) return undefined;
  const decoys = [tempting, ...useless.filter((course) => course !== tempting)].slice(0, 3);
  const arrows = (course: number): number => needs[course].length + followers(needs, course).length;
  const isFair = decoys.length === 3 && decoys.some((course) => arrows(course) >= arrows(answer));
  // Left to chance, the course that saves time is mostly the top one.
  if (answer < Math.min(...decoys) && random.float() < 0.6) return undefined;
  return isFair ? random.shuffled([answer, ...decoys]) : undefined;
}

function generate(seed: number): School {
  const random = createRandom(seed);
  const terms = random.pick(TERMS);
  const deadline = random.int(2, terms);
  for (;;) {
    const needs = randomNeeds(random);
    if (fewestTerms(needs) !== terms) continue;
    const earliest = earliestTerms(needs);
    const dreaded = latestTerms(needs).findIndex(
      (term, course) => term === deadline && earliest[course] < term,
    );
    const offered = dreaded < 0 ? undefined : offerFor(needs, random);
    if (offered) return { names: random.shuffled(COURSE_NAMES), needs, dreaded, offered };
  }
}

function judgeTotal(school: School, guess: number): Verdict {
  const terms = fewestTerms(school.needs);
  if (guess === terms)
    return right(`${showChain(school)} takes ${terms} terms, and no chain is longer.`);
  return guess < terms
    ? wrong(
        'missed-chain',
        `There is a chain of more than ${count(guess, 'course')} in which each needs the one before.`,
      )
    : wrong('waited', 'You can finish sooner. Take each course as soon as you are allowed to.');
}

function judgeLatest({ names, needs, dreaded }: School, guess: number): Verdict {
  const [name, latest] = [names[dreaded], latestTerms(needs)[dreaded]];
  const after = fewestTerms(needs) - latest;
  if (guess === latest) {
    return right(
      after > 0
        ? `The courses that wait for ${name} take ${count(after, 'more term')}.`
        : `No course needs ${name}, so it can wait until the last term.`,
    );
  }
  return guess < latest
    ? wrong('too-early', `${name} can wait longer than that. Count back from the last term.`)
    : wrong('too-late', `That leaves too few terms for the courses that wait for ${name}.`);
}

function judgeSkip(school: School, course: number): Verdict {
  const { names, needs, offered } = school;
  if (!offered.includes(course)) return wrong('no-saving', 'You may not skip that course.');
  return saves(needs, course)
    ? right(
        `Every longest chain goes through ${names[course]}. Terms are layers, and the longest chain decides how many there are.`,
      )
    : wrong(
        'no-saving',
        `Without ${names[course]}, the chain ${showChain(school, course)} still takes ${fewestTerms(needs)} terms.`,
      );
}

export const magicSchool: StepExercise<School, number> = {
  id: 'layering-magic-school',
  kind: 'predict',
  title: 'The school of magic',
  mistakes: {
    'missed-chain': 'Missed the longest chain of courses',
    waited: 'Made a course wait when it could start',
    'too-early': 'Gave an early term when the latest was asked for',
    'too-late': 'Left too little time for the courses that follow',
    'no-saving': 'Skipped a course that a longest chain avoids',
  },
  move: wholeNumber(0, COURSE_NAMES.length),
  generate,
  prompt: () =>
    'You must pass all nine courses. Each takes one term, and you may take as many at once as you like. But you can start a course only after you have passed the courses that it needs.',
  question: ({ names, dreaded }, done) =>
    [
      'What is the fewest terms in which you can finish?',
      `You are afraid of ${names[dreaded]}. What is the latest term in which you can take it, and still finish just as soon?`,
      'The school will count one course as passed before you start. Which of these lets you finish sooner?',
    ][done.length],
  openQuestion: ({ names, dreaded }, done) =>
    done.length === 1
      ? `What is the latest term in which you can take ${names[dreaded]}, and still finish just as soon?`
      : undefined,
  choices: ({ needs, offered }, done) =>
    [TERMS, Array.from({ length: fewestTerms(needs) }, (_, at) => at + 1), offered][done.length],
  judge: (school, done, move) => [judgeTotal, judgeLatest, judgeSkip][done.length](school, move),
  modelMove: ({ needs, dreaded, offered }, done) =>
    [
      fewestTerms(needs),
      latestTerms(needs)[dreaded],
      offered.find((course) => saves(needs, course)),
    ][done.length],
  describe: ({ names }, done, move) =>
    [count(move, 'term'), `Term ${move}`, names[move] ?? 'No course'][done.length],
  hints({ names, needs, dreaded }, done) {
    const waiting = followers(needs, dreaded).map((course) => names[course]);
    return [
      [
        'Which courses can you take in term 1? Which can you take once those are passed?',
        'Let the courses fall into layers: each goes one term after the latest course that it needs.',
      ],
      [
        'Work backwards from the last term.',
        waiting.length > 0
          ? `It must come before ${list(waiting)}. How late can each course after it be?`
          : 'Does any course need it?',
      ],
      [
        'Which chain of courses makes you wait longest? There is more than one.',
        'Skipping a course helps only if every longest chain goes through it.',
      ],
    ][done.length];
  },
};
