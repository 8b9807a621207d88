import { LANGUAGES, type Program } from './exercise/language.ts';
import type { Language } from './exercise/program.ts';

export type Notation = Language | 'pseudocode';

/** One algorithm in three notations, with the line that each step's label lights. */
export interface ListingText extends Program {
  /** A reader's own version is saved under it. It is the function's name unless two share one. */
  readonly id: string;
  readonly sources: Readonly<Record<Notation, string>>;
  /** By label, from 1. */
  readonly lines: Readonly<Record<Notation, Readonly<Record<string, number>>>>;
}

/** A listing, and the call that repeats what its figure shows. */
export interface Listing extends ListingText {
  /** Plain JSON. They can be large, so they are made when asked for. */
  args(): unknown[];
  /** Where the programs cannot do all that the figure does with this input, a sentence says so. */
  readonly caveat?: string;
}

const LABELS: Readonly<Record<Notation, RegExp>> = {
  pseudocode: /^(.*?)((?: +@[\w-]+)+)$/,
  javascript: /^(.*?) \/\/((?: +@[\w-]+)+)$/,
  python: /^(.*?) #((?: +@[\w-]+)+)$/,
};
const OWN_IMPORT = /^(?:import \{[^}]*\} from '\..*|from \.\S* import (?:\([^)]*\)|.*))\n\n?/gm;
const BETWEEN_FILES: Readonly<Record<Notation, string>> = {
  pseudocode: '\n',
  javascript: '\n',
  python: '\n\n',
};

function readLabels(
  notation: Notation,
  file: string,
): { source: string; lines: Record<string, number> } {
  const lines: Record<string, number> = {};
  const plain = file
    .replace(OWN_IMPORT, '')
    .replace(/^export /gm, '')
    .trimStart();
  const texts = plain.split('\n').map((line, index) => {
    const [, text = line, labels = ''] = LABELS[notation].exec(line) ?? [];
    for (const label of labels.match(/[\w-]+/g) ?? []) {
      if (label in lines) throw new Error(`Two lines have the label @${label}.`);
      lines[label] = index + 1;
    }
    return text.trimEnd();
  });
  return { source: texts.join('\n'), lines };
}

/** One file for a learner, from a program and the files that it imports, with no labels. */
export function joinFiles(notation: Notation, files: readonly string[]): string {
  return files.map((file) => readLabels(notation, file).source).join(BETWEEN_FILES[notation]);
}

/**
 * Each language has its labelled file, and then any that it imports. A label that one notation
 * lacks throws, and so fails the build.
 */
export function defineListing(
  functionName: string,
  files: { readonly pseudocode: string } & Readonly<Record<Language, readonly string[]>>,
): ListingText {
  const pseudocode = readLabels('pseudocode', files.pseudocode);
  const lines = {
    pseudocode: pseudocode.lines,
    javascript: readLabels('javascript', files.javascript[0]).lines,
    python: readLabels('python', files.python[0]).lines,
  };
  const labels = Object.values(lines).flatMap(Object.keys);
  for (const notation of ['pseudocode', ...LANGUAGES] as const) {
    const missing = labels.find((label) => !(label in lines[notation]));
    if (missing) throw new Error(`The ${notation} of ${functionName} has no label @${missing}.`);
  }
  const sources = {
    pseudocode: pseudocode.source,
    javascript: joinFiles('javascript', files.javascript),
    python: joinFiles('python', files.python),
  };
  return { id: functionName, functionName, sources, lines };
}
