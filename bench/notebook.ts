import { startKernel } from '../src/interpreter/notebook/in-node.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../src/lib/exercise/language.ts';
import type { Language } from '../src/lib/exercise/program.ts';
import type { CellToRun, Kernel } from '../src/lib/notebook/kernel.ts';
import { showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const ROUNDS = 7;
const MOST_FOR_LEVELS = 2000;
const MOST_FOR_SLIDER = 100;

const CELLS = {
  python: {
    rule: `def my_rule(segments):
    cuts = []
    for segment in sorted(segments, key=lambda each: each.start):
        if not any(segment.start <= cut <= segment.end for cut in cuts):
            cuts.append(segment.end)
    return cuts`,
    levels: `levels = [random_level(10) for _ in range(1000)]
histogram([len(my_rule(level)) - len(fewest_cuts(level).cuts) for level in levels])`,
    slider: 'draw_level(levels[slider("Level", 0, 999)])',
  },
  javascript: {
    rule: `function myRule(segments) {
  const cuts = [];
  for (const { start, end } of [...segments].sort((a, b) => a.start - b.start)) {
    if (!cuts.some((cut) => start <= cut && cut <= end)) cuts.push(end);
  }
  return cuts;
}`,
    levels: `const levels = Array.from({ length: 1000 }, () => randomLevel(10));
histogram(levels.map((level) => myRule(level).length - fewestCuts(level).cuts.length))`,
    slider: 'drawLevel(levels[slider("Level", 0, 999)])',
  },
};

async function timeRun(kernel: Kernel, language: Language, cells: CellToRun[]): Promise<number> {
  const start = performance.now();
  const results = await kernel.run({ language, cells, files: {}, sandboxes: {} });
  const failed = results.find((result) => result.failed);
  if (failed) throw new Error(JSON.stringify(failed.outputs));
  return performance.now() - start;
}

async function median(time: (round: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) times.push(await time(round));
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

async function rowsFor(language: Language): Promise<Row[]> {
  const kernel = startKernel();
  const [rule, levels, slider] = Object.entries(CELLS[language]).map(([id, source]) => ({
    id,
    source,
  }));
  const time = (...cells: CellToRun[]): Promise<number> => timeRun(kernel, language, cells);
  const name = LANGUAGE_NAMES[language];
  try {
    await time(rule);
    const first = await time(rule, levels);
    const dragged = await median((Level) => time(rule, levels, { ...slider, choices: { Level } }));
    const fromTop = await median((round) =>
      time({ ...rule, source: rule.source + '\n'.repeat(round) }, levels, slider),
    );
    const empty = await median((round) => time(rule, { id: 'empty', source: `${round}` }));
    return [
      {
        measure: `1,000 levels through my rule and ours, with a chart, in ${name}`,
        result: showTime(first),
        baseline: `${showTime(empty)} for a cell of one number`,
        target: { text: 'under 2 s', met: first < MOST_FOR_LEVELS },
      },
      {
        measure: `Moving a slider below them, in ${name}`,
        result: showTime(dragged),
        baseline: `${showTime(fromTop)} from the top`,
        target: { text: 'under 100 ms', met: dragged < MOST_FOR_SLIDER },
      },
    ];
  } finally {
    kernel.end();
  }
}

export const suite: Suite = async () => {
  const rows: Row[] = [];
  for (const language of LANGUAGES) rows.push(...(await rowsFor(language)));
  return rows;
};
