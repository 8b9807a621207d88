import { InputError } from '../../input-error.ts';
import { list, quote } from '../../words.ts';

interface Vocabulary {
  /** These name a column even among other words: "Start time". */
  readonly clear: RegExp;
  /** These name it only when they stand alone, and no clear word does. */
  readonly alone: RegExp;
}

const START: Vocabulary = {
  clear: /^(start(s|ed|ing)?|begin(s|n|ning)?|debut|anfang|inicio|inizio|начало|開始|开始)$/,
  alone: /^(from|left|lo|low|lower|min|first|open|opens|arrival|check in|von|desde|x ?1|[las])$/,
};
const END: Vocabulary = {
  clear: /^(end(s|e|ed|ing)?|finish(es|ed)?|stop|fin|fim|fine|конец|終了|结束)$/,
  alone:
    /^(to|until|right|hi|high|upper|max|last|closes?|departure|check out|bis|hasta|x ?2|[rbe])$/,
};
const LENGTH = /^(length|len|duration|size|width)$/;
const DAY = /^(date|day|weekday|datum|tag|jour|fecha|dia|data|дата|日付|日期)$/;
const OTHER = /^(id|index|count|weight)$/;

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  const unaccented = spaced.normalize('NFD').replace(/\p{M}/gu, '');
  return unaccented.match(/[\p{L}\d]+/gu) ?? [];
}

function columnsNamed(names: readonly string[], { clear, alone }: Vocabulary): number[] {
  const words = names.map(wordsOf);
  const tests: ((name: string[]) => boolean)[] = [
    (name) => clear.test(name.join(' ')),
    (name) => name.some((word) => clear.test(word)),
    (name) => name.join('').length > 1 && alone.test(name.join(' ')),
    (name) => names.length === 2 && alone.test(name.join(' ')),
    (name) => /^[lr]$/.test(name.join('')) && alone.test(name.join('')),
  ];
  const matches = tests.map((test) => words.flatMap((name, at) => (test(name) ? [at] : [])));
  return matches.find((found) => found.length > 0) ?? [];
}

export interface Columns {
  readonly start: number;
  readonly end: number;
  /** The day that clock times belong to. */
  readonly day?: number;
}

/** Which names are the start and the end, if any are. Throws if that would take a guess. */
export function findColumns(names: readonly string[]): Columns | undefined {
  const [starts, ends] = [columnsNamed(names, START), columnsNamed(names, END)];
  const length = names.findIndex((name) => wordsOf(name).some((word) => LENGTH.test(word)));
  if (starts.length > 0 && ends.length === 0 && length >= 0 && length !== starts[0]) {
    throw new InputError(
      `${quote(names[length])} is a length. Give each segment an “end” instead.`,
    );
  }
  if (starts.length === 0 || ends.length === 0 || starts[0] === ends[0]) return undefined;
  for (const [role, found] of Object.entries({ start: starts, end: ends })) {
    if (found.length === 1) continue;
    const rivals = list(found.slice(0, 3).map((at) => quote(names[at])));
    throw new InputError(`${rivals} could each be the ${role}. Call just one of them “${role}”.`);
  }
  const [start, end] = [starts[0], ends[0]];
  const days = names.flatMap((name, at) => {
    const words = wordsOf(name).filter((word) => !/^(booking|event|meeting|of|week)$/.test(word));
    return at !== start && at !== end && DAY.test(words.join(' ')) ? [at] : [];
  });
  return { start, end, day: days.find((at) => /dat/i.test(names[at])) ?? days[0] };
}

/** Two columns with unknown names are read as start and end, unless a name says otherwise. */
export function checkCouldBeEnds(names: readonly string[]): void {
  const [first, second] = names.map((name) => wordsOf(name).join(' '));
  const isOther = [first, second].some((name) => OTHER.test(name) || LENGTH.test(name));
  if (isOther || END.clear.test(first) || START.clear.test(second)) {
    const columns = list(names.map((name) => quote(name)));
    throw new InputError(`The columns are ${columns}, but a “start” and an “end” are needed.`);
  }
}
