// Completion loads this, so it must not import the functions themselves.
import { files } from '../generated/help-files.ts';
import { generalHelp } from './general-help.ts';
import type { HelpEntry } from './help-entry.ts';
import type { FunctionHelp } from './types.ts';

const inGroup = (group: string, entries: readonly HelpEntry[]): FunctionHelp[] =>
  entries.map((entry) => ({ ...entry, group }));

const chapterOf = (path: string): string => path.split('/')[2];

export const FUNCTION_HELP: readonly FunctionHelp[] = [
  ...inGroup('notebook', generalHelp),
  ...Object.entries(files).flatMap(([path, module]) =>
    inGroup(chapterOf(path), (module as { help: HelpEntry[] }).help),
  ),
];
