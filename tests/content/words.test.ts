import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** One word for one thing: by chapter, the word that it uses, and those that it must not. */
const INSTEAD_OF = {
  dungeons: {
    'one-way door': /chutes?|a drop/,
    stuck: /lost|traps?/,
    plan: /maps?(?![(<[])/,
    cycle: /circles?(?![(.]| client)|rings?(?![(:])/,
    'can be won': /winnable/,
    fix: /mend(s|ed|ing)?/,
  },
  layering: {
    layers: /towers?/,
    sequence: /(another|every|many|both|two|its|the) orders|(another|every) order/,
    overlap: /collid\w*|touch\w*|clash\w*/,
    'the same stack': /equal (stacks|up to swaps)/,
    fix: /mend(s|ed|ing)?/,
  },
  cutting: {
    // The first lesson says that its silk ribbons are the segments. One title keeps the word.
    segment: /(?<!silk )ribbons?(?! with prizes)/,
    touch: /overlap\w*|collid\w*|clash\w*/,
    busiest: /fattest/,
    fix: /mend(s|ed|ing)?/,
  },
  tiles: {
    piece: /(true|current|the|a) clips?(?! = )|clips/,
    cycle: /rings?|(one|same|different|two) loops?/,
    fix: /mend(s|ed|ing)?/,
  },
};

const COMMENT = /\/\*[^]*?\*\/|<!--[^]*?-->|^\s*\/\/.*/gm;
const STRING = /'[^'\n]*'|"[^"\n]*"|`[^`]*`/g;

/** A lesson's prose, a glossary's meanings, or a source file's sentences. */
function wordsOf(path) {
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.yaml')) return text.replace(/^aliases:\n( .*\n)*/m, '');
  if (path.endsWith('.mdx'))
    return text.replace(/^import .*|^topics:\n( .*\n)*|\]\(.*?\)|(figure|mark|step)=".*?"/gm, '');
  const code = text.replace(COMMENT, '').replace(/<style>[^]*|class=(".*?"|\{.*\})/g, '');
  return (code.match(STRING) ?? [])
    .filter((string) => string.includes(' '))
    .map((string) => string.replace(/\$?\{[\w.]*\}/g, ''))
    .join('\n');
}

test.each(Object.entries(INSTEAD_OF))('%s keeps to its words', (chapter, insteadOf) => {
  const paths = globSync(
    `src/{content,lib,components}/${chapter}/**/*.{mdx,yaml,ts,svelte}`,
  ).filter((path) => !path.includes('generated'));
  const found = paths.flatMap((path) => {
    const words = wordsOf(path);
    return Object.entries(insteadOf).flatMap(([chosen, { source }]) =>
      (words.match(new RegExp(`\\b(${source})\\b`, 'gi')) ?? []).map(
        (word) => `${path}: say “${chosen}”, not “${word}”`,
      ),
    );
  });
  expect(paths.length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});
