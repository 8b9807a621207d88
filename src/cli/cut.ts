import { fewestCuts, parseSegments } from '../lib/cutting/index.ts';
import { InputError } from '../lib/input-error.ts';
import { count, quote } from '../lib/words.ts';
import { parseOnlyFile, readArguments } from './input.ts';
import { say } from './output.ts';

export async function cut(args: string[]): Promise<number> {
  const { files, json, values } = readArguments(args, ['ends', 'json']);
  const { ends = 'inclusive' } = values;
  if (ends !== 'inclusive' && ends !== 'exclusive') {
    throw new InputError(`--ends is inclusive or exclusive, not ${quote(ends)}.`);
  }
  const segments = await parseOnlyFile(files, (text) => parseSegments(text, { ends }));
  const answer = fewestCuts(segments);
  const summary = `${count(answer.cuts.length, 'cut')} for ${count(segments.length, 'segment')}`;
  say(json ? JSON.stringify(answer) : `${summary}: ${answer.cuts.join(' ')}`);
  return 0;
}
