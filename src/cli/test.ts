import { extname } from 'node:path';
import { endNodeInterpreter, runInNode } from '../interpreter/in-node.ts';
import { catalogue } from '../lib/exercise/catalogue.ts';
import { allCases, gradeProgram, shrinkFailure } from '../lib/exercise/grade-program.ts';
import { nameIn } from '../lib/exercise/language.ts';
import type { Language, RunProgram } from '../lib/exercise/program.ts';
import type { CodeExercise } from '../lib/exercise/types.ts';
import { quoteArgument } from '../lib/exercise/spell.ts';
import { InputError } from '../lib/input-error.ts';
import { cleanText } from '../lib/text.ts';
import { formatNumber, list, quote } from '../lib/words.ts';
import { parseOnlyFile, readArguments } from './input.ts';
import { say, warn } from './output.ts';
import { sayTrace, writeJsonWithTrace } from './print-trace.ts';

const DEFAULT_SEED = 1;
const MAX_SEED = 0xffffffff;
const PYTHON_LINE = /^def \w|^from [\w.]+ import |= lambda /m;

function findExercise(id: string | undefined): CodeExercise<unknown> {
  const exercise = catalogue.get(id ?? '');
  if (exercise?.kind === 'code') return exercise;
  const ids = [...catalogue.values()].filter(({ kind }) => kind === 'code').map((each) => each.id);
  const problem = id ? `There is no code exercise ${quote(id)}` : 'Name an exercise and a file';
  throw new InputError(`${problem}. The code exercises are ${list(ids)}.`);
}

function readSeed(text: string | undefined): number {
  if (text === undefined) return DEFAULT_SEED;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  const most = formatNumber(MAX_SEED);
  throw new InputError(`--seed is a whole number from 0 to ${most}, not ${quote(text)}.`);
}

function languageOf(file: string, source: string): Language {
  const ending = extname(file).toLowerCase();
  if (ending === '.py') return 'python';
  if (/^\.[cm]?[jt]s$/.test(ending)) return 'javascript';
  if (ending === '') return PYTHON_LINE.test(source) ? 'python' : 'javascript';
  throw new InputError('A program’s name must end in .js, .ts or .py.');
}

export async function test(args: string[]): Promise<number> {
  const { files, json, switches, values } = readArguments(args, ['seed', 'trace', 'json']);
  const [id, ...rest] = files;
  const exercise = findExercise(id);
  const seed = readSeed(values.seed);
  const { source, language } = await parseOnlyFile(rest, (text) => {
    const source = cleanText(text);
    return { source, language: languageOf(rest[0], source) };
  });
  const { functionName } = exercise;
  const run: RunProgram = (job) => runInNode({ ...job, language });

  try {
    const grade = await gradeProgram(exercise, seed, source, run);
    const { verdict, failure, logs } = await shrinkFailure(exercise, source, grade, run);
    const { right, message } = verdict;
    const call = exercise.args(failure ? failure.input : allCases(exercise, seed)[0]);
    const traced = switches.has('trace')
      ? await run({ source, functionName, calls: [call], trace: true })
      : undefined;

    for (const line of logs) warn(line);
    if (traced?.trace?.cutShort) {
      warn(`The trace holds only the first ${formatNumber(traced.trace.steps.length)} steps.`);
    }
    if (json) {
      const result = { right, message, input: failure?.input, answer: failure?.answer };
      if (traced) await writeJsonWithTrace(result, traced.trace);
      else say(JSON.stringify(result));
    } else {
      if (traced?.trace) sayTrace(traced.trace, source);
      say(`${right ? 'Passed' : 'Failed'}. ${message}`);
      const shownCall = call
        .map((value) => quoteArgument(value, language, JSON.stringify))
        .join(', ');
      if (failure) say(`Call: ${nameIn(language, functionName)}(${shownCall})`);
      if (failure?.answer !== undefined) say(`Your answer: ${JSON.stringify(failure.answer)}`);
    }
    return right ? 0 : 1;
  } finally {
    endNodeInterpreter();
  }
}
