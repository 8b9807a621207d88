import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import {
  beatsOf,
  mustWait,
  randomInstruction,
  showInstruction,
  variablesOf,
  type Instruction,
} from '../elsewhere/instructions.ts';

type Lines = readonly Instruction[];

const GIVEN = 2;
const SIZE = 7;
export const MAX_BEATS = 5;

/** The rule that looks right, and is too careful. */
const sharesVariable = (a: Instruction, b: Instruction): boolean =>
  variablesOf(a).some((variable) => variablesOf(b).includes(variable));

export const placedBeats = (lines: Lines, done: readonly number[]): number[] =>
  beatsOf(lines).slice(0, GIVEN + done.length);

/** Picks each line's beat first, so that no beat is a better guess than another. */
function tryLines(random: Random): Lines | undefined {
  const lines: Instruction[] = [];
  while (lines.length < SIZE) {
    const beats = beatsOf(lines);
    const next = Math.max(0, ...beats) + 1;
    const beat = lines.length < GIVEN ? next : random.int(1, Math.min(MAX_BEATS, next));
    const fits = (line: Instruction): boolean =>
      Math.max(0, ...beats.filter((_, at) => mustWait(line, lines[at]))) + 1 === beat;
    let line = randomInstruction(random);
    for (let tries = 0; !fits(line); tries++) {
      if (tries === 200) return undefined;
      line = randomInstruction(random);
    }
    lines.push(line);
  }
  return lines;
}

/** The earlier line in the latest beat that this one has to wait for, and why. */
function reasonToWait(lines: Lines, at: number): string | undefined {
  const beats = beatsOf(lines);
  const line = lines[at];
  const before = lines.findIndex(
    (other, place) => place < at && beats[place] === beats[at] - 1 && mustWait(line, other),
  );
  if (before < 0) return undefined;
  const { changes, reads } = lines[before];
  const other = `line ${before + 1}, in beat ${beats[before]},`;
  if (line.reads.includes(changes))
    return `Line ${at + 1} reads ${changes}, and ${other} must change it first.`;
  return `Line ${at + 1} changes ${line.changes}, and ${other} must ${reads.includes(line.changes) ? 'read' : 'change'} it first.`;
}

export const fastChip: StepExercise<Lines, number> = {
  id: 'layering-fast-chip',
  kind: 'perform',
  title: 'A faster chip',
  mistakes: {
    'too-early': 'Ran a line before one that it must wait for',
    'shared-read': 'Made a line wait for one that only reads the same variable',
    'too-late': 'Made a line wait when it could run',
  },
  move: wholeNumber(1, SIZE),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const lines = tryLines(random);
      if (lines && beatsOf(lines).join() !== beatsOf(lines, sharesVariable).join()) return lines;
    }
  },
  prompt: () =>
    'This chip runs many lines of a program at once, in each beat of its clock. Give each line the earliest beat that it can have. Take care with any two lines where one changes a variable that the other reads or changes. Then the lower line needs a later beat than the upper one.',
  question: (lines, done) =>
    `Line ${GIVEN + done.length + 1} is ${showInstruction(lines[GIVEN + done.length])}. In which beat can it run?`,
  openQuestion: (_lines, done) => `In which beat can line ${GIVEN + done.length + 1} run?`,
  choices: (lines, done) =>
    Array.from(
      { length: Math.min(MAX_BEATS, Math.max(...placedBeats(lines, done)) + 1) },
      (_, at) => at + 1,
    ),
  judge(lines, done, guess) {
    const at = GIVEN + done.length;
    const beats = beatsOf(lines);
    const reason = reasonToWait(lines, at) ?? `Line ${at + 1} has no line to wait for.`;
    if (guess < beats[at]) return wrong('too-early', reason);
    if (guess === beats[at]) {
      return right(
        at === SIZE - 1
          ? `${reason} The lines have fallen into ${Math.max(...beats)} layers.`
          : reason,
      );
    }
    const reader = lines.findIndex(
      (other, place) =>
        place < at && beats[place] === guess - 1 && sharesVariable(other, lines[at]),
    );
    return reader < 0
      ? wrong('too-late', `It does not have to wait for any line in beat ${guess - 1}.`)
      : wrong(
          'shared-read',
          `Lines ${reader + 1} and ${at + 1} read the same variable, but reading changes nothing. Neither has to wait for the other.`,
        );
  },
  modelMove: (lines, done) => beatsOf(lines).at(GIVEN + done.length),
  describe: (_lines, _done, beat) => `Beat ${beat}`,
  hints(lines, done) {
    const { changes, reads } = lines[GIVEN + done.length];
    return [
      `Which lines above it change ${reads.join(' or ')}? Which read or change ${changes}?`,
      'Let it fall: it stops one beat after the latest of those lines.',
    ];
  },
};
