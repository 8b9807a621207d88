import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import subsetFont from 'subset-font';

const require = createRequire(import.meta.url);
const FOLDER = fileURLToPath(new URL('../../.cache/fonts', import.meta.url));
const STAMP = join(FOLDER, 'cut-from');

/** The licences ask to go with every copy. None reserves a name, so a cut font keeps its own. */
const LICENCES = {
  Fraunces: require.resolve('@fontsource-variable/fraunces/LICENSE'),
  Literata: require.resolve('@fontsource-variable/literata/LICENSE'),
  Figtree: require.resolve('@fontsource-variable/figtree/LICENSE'),
  'JetBrains Mono': require.resolve('@fontsource-variable/jetbrains-mono/LICENSE'),
};
const LICENCE_NAME_IDS = [13, 14];

/** What the lessons are written in: ASCII, punctuation, and the signs that these fonts have. */
const CORE =
  'U+20-7E,U+A0,U+B0-B3,U+B7,U+BD,U+D7,U+E9,U+F7,U+2013-2014,U+2018-201D,U+2020,U+2022,U+2026,U+203A,U+2191,U+2193,U+2212';
const FEATURES = ['rvrn', 'tnum'];
const ACCENTS = ['ccmp', 'locl', 'mark', 'mkmk'];
const LIGATURES = ['calt', 'clig', 'liga', 'rlig'];

interface Face {
  readonly name: string;
  readonly family: keyof typeof LICENCES;
  readonly style?: 'italic';
  /** One weight is half the size of a range. */
  readonly weight: number | { min: number; max: number };
  /** The package's other axes, each fixed at one value. */
  readonly axes?: { SOFT: number };
  /** Kerning is a third of a font's bytes. */
  readonly isUnkerned?: boolean;
}

const FACES: readonly Face[] = [
  { name: 'display', family: 'Fraunces', weight: 620, axes: { SOFT: 100 } },
  { name: 'text', family: 'Literata', weight: { min: 400, max: 700 } },
  { name: 'italic', family: 'Literata', style: 'italic', weight: 400, isUnkerned: true },
  { name: 'ui', family: 'Figtree', weight: { min: 400, max: 800 } },
  { name: 'code', family: 'JetBrains Mono', weight: { min: 400, max: 700 } },
];

/** One file. A browser fetches it only for a page that has one of its characters. */
interface Cut {
  readonly face: Face;
  readonly part: 'core' | 'latin' | 'latin-ext';
  readonly source: string;
  readonly codes: readonly number[];
}

const codesIn = (ranges: string): number[] =>
  ranges.split(',').flatMap((range) => {
    const [first, last = first] = range
      .slice('U+'.length)
      .split('-')
      .map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });

function rangesOf(codes: readonly number[]): string {
  const firsts = codes.filter((code, at) => codes[at - 1] !== code - 1);
  const lasts = codes.filter((code, at) => codes[at + 1] !== code + 1);
  return firsts.map((first, at) => `U+${first.toString(16)}-${lasts[at].toString(16)}`).join();
}

function cutsOf(face: Face): Cut[] {
  const folder = dirname(LICENCES[face.family]);
  const ranges: Record<string, string> = require(join(folder, 'unicode.json'));
  const family = face.family.toLowerCase().replace(' ', '-');
  const variety = `${face.axes ? 'soft' : 'wght'}-${face.style ?? 'normal'}`;
  // No character is in two files, or a browser that gave up on one would fetch the other.
  // Control characters are in none: a line break would fetch a file.
  const taken = new Set(codesIn('U+0-1F'));
  return (['core', 'latin', 'latin-ext'] as const).map((part) => {
    const codes = codesIn(part === 'core' ? CORE : ranges[part]).filter((code) => !taken.has(code));
    for (const code of codes) taken.add(code);
    const file = `${family}-${part === 'core' ? 'latin' : part}-${variety}.woff2`;
    return { face, part, codes, source: join(folder, 'files', file) };
  });
}

const fileOf = ({ face, part }: Cut): string => `${face.name}-${part}.woff2`;

function ruleFor(cut: Cut): string {
  const { family, style = 'normal', weight } = cut.face;
  // `optional`: a font that arrives late is not swapped in, so the text never shifts.
  // One that is not fetched ahead is always late.
  return `@font-face {
  font-family: '${family}';
  font-style: ${style};
  font-weight: ${typeof weight === 'number' ? weight : `${weight.min} ${weight.max}`};
  font-display: ${cut.part === 'core' ? 'optional' : 'swap'};
  src: url('./${fileOf(cut)}?no-inline') format('woff2');
  unicode-range: ${rangesOf(cut.codes)};
}\n`;
}

function fontFor({ face, part, source, codes }: Cut): Promise<Buffer> {
  return subsetFont(readFileSync(source), String.fromCodePoint(...codes), {
    variationAxes: { ...face.axes, wght: face.weight },
    // Code is shown sign by sign, as it is typed.
    keepFeatures: [
      ...FEATURES,
      ...(face.isUnkerned ? [] : ['kern']),
      ...(part === 'core' ? [] : ACCENTS),
      ...(face.name === 'code' ? [] : LIGATURES),
    ],
    preserveNameIds: LICENCE_NAME_IDS,
  });
}

async function cutFonts(): Promise<void> {
  const cuts = FACES.flatMap(cutsOf);
  const hash = createHash('sha256');
  for (const file of [fileURLToPath(import.meta.url), ...cuts.map(({ source }) => source)])
    hash.update(readFileSync(file));
  const wanted = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const cut of cuts) writeFileSync(join(FOLDER, fileOf(cut)), await fontFor(cut));
  writeFileSync(join(FOLDER, 'faces.css'), cuts.map(ruleFor).join('\n'));
  writeFileSync(STAMP, wanted);
}

/** Cuts the packages' fonts down to what the site uses, as `$fonts/`, and ships their licences. */
export function fonts(): AstroIntegration {
  return {
    name: 'fonts',
    hooks: {
      'astro:config:setup': async ({ command, updateConfig }) => {
        updateConfig({ vite: { resolve: { alias: { $fonts: FOLDER } } } });
        if (command === 'build' || command === 'dev') await cutFonts();
      },
      'astro:build:done': ({ dir }) => {
        const texts = Object.entries(LICENCES).map(
          ([family, file]) => `${family}\n\n${readFileSync(file, 'utf8')}`,
        );
        writeFileSync(new URL('font-licences.txt', dir), texts.join('\n\n'));
      },
    },
  };
}
