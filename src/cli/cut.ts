import { fewestCuts } from '../lib/cutting/index.ts';
import { narrateSkipped } from '../lib/cutting/narrate/skipped.ts';
import { readSegments } from '../lib/cutting/read/segments.ts';
import { showPositions } from '../lib/cutting/unit.ts';
import { InputError } from '../lib/input-error.ts';
import { count, quote } from '../lib/words.ts';
import { nameOf, parseOnlyFile, readArguments } from './input.ts';
import { say, warn } from './output.ts';

export async function cut(args: string[]): Promise<number> {
  const { files, json, values } = readArguments(args, ['ends', 'json']);
  const { ends = 'inclusive' } = values;
  if (ends !== 'inclusive' && ends !== 'exclusive') {
    throw new InputError(`--ends is inclusive or exclusive, not ${quote(ends)}.`);
  }
  const { segments, unit, skipped } = await parseOnlyFile(files, (text) =>
    readSegments(text, ends, 0),
  );
  for (const note of narrateSkipped(skipped)) warn(`${nameOf(files[0])}: ${note}`);
  const answer = fewestCuts(segments);
  const summary = `${count(answer.cuts.length, 'cut')} for ${count(segments.length, 'segment')}`;
  const gap = unit === 'am-pm' || unit === 'date-time' ? ', ' : ' ';
  say(json ? JSON.stringify(answer) : `${summary}: ${showPositions(answer.cuts, unit).join(gap)}`);
  return 0;
}
