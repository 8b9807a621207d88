import { writeHandIn } from '../../src/lib/classroom/hand-in.ts';
import { learnerSeed } from '../../src/lib/classroom/model.ts';
import { blankAttempt } from '../../src/lib/progress/record.ts';

const level = [
  { start: 101, end: 105 },
  { start: 103, end: 108 },
  { start: 107, end: 110 },
];

/** Its cuts stop at 105 and 110. */
export const cuts = {
  id: 'own-cuts',
  kind: 'predict',
  title: 'Our <b>trip</b>',
  words: 'Each `ribbon` is a bus.\n図書館 <img src=x>',
  on: { exercise: 'cutting-next-cut', input: JSON.stringify(level) },
};
export const why = { id: 'own-why', kind: 'written', title: 'Why?', words: 'Say why it works.' };

export const withOwn = {
  id: 'own1',
  title: 'Buses',
  note: '',
  due: '',
  exercises: [cuts.id, why.id],
  questions: [cuts, why],
  points: { [cuts.id]: 2, [why.id]: 4 },
};

export const attemptBy = (name, id, moves, { at = 1000, round = 0 } = {}) => ({
  ...blankAttempt(learnerSeed(withOwn.id, name), id, round, at),
  tries: moves.map((move) => ({ move })),
});

export const handInOf = (name, answer, { moves = [105, 110], at = 1000 } = {}) =>
  writeHandIn(
    { id: name.toLowerCase(), assignment: withOwn, name, seedName: name },
    {
      [cuts.id]: { attempts: [attemptBy(name, cuts.id, moves)] },
      [why.id]: { attempts: answer ? [attemptBy(name, why.id, [answer], { at })] : [] },
    },
    '2027-01-10 09:00:00',
    at,
  );
