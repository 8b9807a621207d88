import { explainVerdict } from '../lib/dungeons/narrate/explain-verdict.ts';
import { parseDungeon, solveDungeon } from '../lib/dungeons/index.ts';
import { parseOnlyFile, readArguments } from './input.ts';
import { say, warn } from './output.ts';

const EXIT_CODES = { solvable: 0, unsolvable: 1, 'too-large': 2 };

export async function check(args: string[]): Promise<number> {
  const { files, json, values } = readArguments(args, ['start', 'json']);
  const dungeon = await parseOnlyFile(files, parseDungeon);
  const setup = { start: values.start };
  const solution = solveDungeon(dungeon, setup);
  for (const warning of dungeon.warnings) warn(`Warning: ${warning}`);
  if (json) console.log(JSON.stringify(solution));
  if (solution.verdict === 'too-large') warn(explainVerdict(dungeon, setup, solution).join(' '));
  else if (!json) explainVerdict(dungeon, setup, solution).forEach((line) => say(line));
  return EXIT_CODES[solution.verdict];
}
