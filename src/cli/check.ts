import { analyseDungeon, solutionOf } from '../lib/dungeons/algorithms/solve.ts';
import { explainGettingStuck, explainVerdict } from '../lib/dungeons/narrate/explain-verdict.ts';
import { parseDungeon } from '../lib/dungeons/read/parse-dungeon.ts';
import { parseOnlyFile, readArguments } from './input.ts';
import { say, warn } from './output.ts';

const EXIT_CODES = { solvable: 0, unsolvable: 1, 'too-large': 2 };

export async function check(args: string[]): Promise<number> {
  const { files, json, switches, values } = readArguments(args, ['start', 'strict', 'json']);
  const dungeon = await parseOnlyFile(files, parseDungeon);
  const setup = { start: values.start };
  const analysis = analyseDungeon(dungeon, setup);
  const { verdict, canGetStuck } = analysis;
  for (const warning of dungeon.warnings) warn(`Warning: ${warning}`);
  if (json) console.log(JSON.stringify(solutionOf(analysis)));
  if (verdict === 'too-large') warn(explainVerdict(dungeon, setup, analysis).join(' '));
  else if (json) explainGettingStuck(analysis).forEach((line) => warn(line));
  else explainVerdict(dungeon, setup, analysis).forEach((line) => say(line));

  const hasFlaw = canGetStuck === true || dungeon.warnings.length > 0;
  if (verdict !== 'solvable' || !switches.has('strict') || !hasFlaw) return EXIT_CODES[verdict];
  warn(
    `This fails --strict, because ${canGetStuck ? 'a player can get stuck' : 'it has a warning'}.`,
  );
  return 1;
}
