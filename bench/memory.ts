import { execFileSync } from 'node:child_process';
import { formatNumber } from '../src/lib/words.ts';
import { showTime } from './measure.ts';
import type { Row } from './suite.ts';

const MOST_MEGABYTES = 500;

export interface Reader {
  /** Its file, under `src/lib`. */
  readonly file: string;
  readonly name: string;
  /** The arguments that follow the text. */
  readonly options?: readonly unknown[];
}

/** Reads a text in a process of its own, so that the peak is this reader's alone. */
export function readerMemory(
  { file, name, options = [] }: Reader,
  what: string,
  text: string,
): Row {
  const program = `
    import { readFileSync } from 'node:fs';
    import { ${name} as read } from ${JSON.stringify(import.meta.resolve(`../src/lib/${file}`))};
    const text = readFileSync(0, 'utf8');
    const [idle, started] = [process.resourceUsage().maxRSS, performance.now()];
    let outcome = 'read';
    try {
      read(text, ...${JSON.stringify(options)});
    } catch (error) {
      outcome = error.name === 'InputError' ? 'refused' : error.name;
    }
    console.log(JSON.stringify([idle, process.resourceUsage().maxRSS, performance.now() - started, outcome]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    input: text,
  });
  const [idle, peak, time, outcome] = JSON.parse(String(output)) as [
    number,
    number,
    number,
    string,
  ];
  const megabytes = (kibibytes: number): number => (kibibytes * 1024) / 1e6;
  return {
    measure: `${name}, ${formatNumber(Buffer.byteLength(text) / 1e6, 1)} MB of ${what}`,
    result: `${formatNumber(megabytes(peak))} MB peak, ${outcome} in ${showTime(time)}`,
    baseline: `${formatNumber(megabytes(idle))} MB with the text alone`,
    target: {
      text: `under ${MOST_MEGABYTES} MB`,
      met: megabytes(peak) < MOST_MEGABYTES && ['read', 'refused'].includes(outcome),
    },
  };
}
