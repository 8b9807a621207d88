// What a program can ask of the host. It shares its interpreter with our code, so nothing is trusted.
import { nameIn } from '../../lib/exercise/language.ts';
import type { Language } from '../../lib/exercise/program.ts';
import { InputError } from '../../lib/input-error.ts';
import type { CourseFunction, FunctionHelp } from '../../lib/notebook/course/types.ts';
import type { ShownValue } from '../../lib/notebook/outputs.ts';
import { callCourse, type RunningCell } from './course-calls.ts';
import { Damaged, type Engine } from './engine.ts';
import { readJson, writeJson } from './json.ts';

export interface Course {
  readonly functions: Readonly<Record<string, CourseFunction>>;
  readonly help: readonly FunctionHelp[];
}

/** For a shown value: the length of its text and of a part's, and how many parts it has. */
export const VALUE_LIMITS = {
  text: 10_000,
  partText: 200,
  parts: 100,
  allParts: 1_500,
  depth: 6,
} as const;

const CLOCK_NOTE =
  'The clock here does not measure real time, so that every run gives the same result. To compare speeds, count steps.';

function shownValue(sent: unknown, depth = 0): ShownValue {
  const { text, parts, leftOut } = Object(sent);
  const hasParts = Array.isArray(parts) && depth < VALUE_LIMITS.depth;
  return {
    text: String(text),
    ...(hasParts && {
      parts: parts.map(([name, part]) => [String(name), shownValue(part, depth + 1)] as const),
    }),
    ...(Number.isSafeInteger(leftOut) && leftOut > 0 && { leftOut }),
  };
}

function helpText({ help }: Course, name: unknown, language: Language): string {
  const signature = (entry: FunctionHelp): string =>
    nameIn(language, `${entry.name}(${entry.parameters.join(', ')})`);
  const entry = help.find((each) => each.name === name);
  if (!entry) return `${help.map(signature).join('\n')}\n`;
  return `${signature(entry)}\n\n${entry.summary}\n\n${entry.example[language].trimEnd()}\n`;
}

function carryOut(request: unknown, course: Course, engine: Engine, cell: RunningCell): unknown {
  const [kind, subject, args] = request as unknown[];
  const name = typeof subject === 'string' ? subject : '';
  switch (kind) {
    case 'call':
      if (!Object.hasOwn(course.functions, name) || !Array.isArray(args)) break;
      return callCourse(course.functions[name], args, engine, cell);
    case 'show':
      return cell.show({ type: 'value', value: shownValue(subject) });
    case 'clock':
      return cell.show({ type: 'note', text: CLOCK_NOTE });
    case 'help':
      return helpText(course, name, cell.language);
    case 'files':
      return Object.keys(cell.files).sort();
    case 'file':
      return Object.hasOwn(cell.files, name) ? cell.files[name] : undefined;
  }
  throw new InputError('The course has no such function.');
}

/** Takes `[kind, subject, args]`, and gives `{ value }` or `{ error }`. */
export function answerRequest(
  request: string,
  course: Course,
  engine: Engine,
  cell: RunningCell,
): string {
  try {
    return writeJson({ value: carryOut(readJson(request), course, engine, cell) });
  } catch (error) {
    if (error instanceof Damaged) throw error;
    // Any other error's words differ between browsers.
    const unusable = 'This function cannot use these values. Use help to see what it takes.';
    return writeJson({ error: error instanceof InputError ? error.message : unusable });
  }
}
