// Completion loads this, so it must not import the functions themselves.
import { files } from '../generated/help-files.ts';
import type { FunctionHelp } from './types.ts';

const chapterOf = (path: string): string => path.split('/')[2];

export const FUNCTION_HELP: readonly FunctionHelp[] = Object.entries(files).flatMap(
  ([path, module]) =>
    (module as { help: Omit<FunctionHelp, 'group'>[] }).help.map((entry) => ({
      ...entry,
      group: chapterOf(path),
    })),
);
