import { globSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Suite } from '../../bench/suite.ts';

const wanted = process.argv.slice(2);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);

for (const file of globSync('bench/*.ts').sort()) {
  const name = basename(file, '.ts');
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const { suite }: { suite?: Suite } = await import(pathToFileURL(file).href);
  if (!suite) continue;
  console.log(
    `\n### ${name}\n\n| Measure | Result | Baseline | Target |\n| --- | --- | --- | --- |`,
  );
  for (const { measure, result, baseline, target } of await suite()) {
    const verdict = target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : '';
    console.log(`| ${measure} | ${result} | ${baseline} | ${verdict} |`);
    if (target?.met === false) process.exitCode = 1;
  }
}
