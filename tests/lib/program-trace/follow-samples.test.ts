import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter } from '../../../src/interpreter/in-node.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { exampleInputs } from '../../../src/lib/exercise/example-inputs.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { FollowedRun } from '../../../src/lib/program-trace/follow/run.ts';
import { LISTINGS } from '../../support/followed-listings.ts';
import { answersIn, follow, guessesIn, WORLDS } from '../../support/followed.ts';
import { withoutNames } from '../../support/rename.ts';
import { sample } from '../../support/sample.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

afterAll(endNodeInterpreter);

const asText = (items) => items.map((item) => JSON.stringify(item)).sort();

/** A returned answer, as the parts that a drawing shows. */
const PARTS = {
  'cutting-write-the-search': () => [],
  'cutting-write-the-table': () => [],
  'layering-write-the-order': (order) => order,
  layering: (layers) =>
    layers.flatMap((layer, level) => layer.map((pattern) => ({ level, pattern }))),
  'dungeons-write-the-costs': (costs) =>
    Object.entries(costs).map(([room, cost]) => ({ room, cost })),
  'dungeons-mend-the-walk': ({ path }) => path,
  'tiles-mend-the-cut': (rects) =>
    rects.map(({ x, y, width, height }) => ({ x, y, width, height })),
};

const MADE_AT_ONCE = ['tiles-mend-the-cut', 'cutting-write-the-sift'];

const marksIn = (scenes) =>
  scenes.map(({ parts, readings }) => [
    parts,
    readings.map(({ meaning, marks, style }) => [meaning.as, marks, style]),
  ]);

describe.each(Object.keys(WORLDS))('%s', (id) => {
  const exercise = catalogue.get(id);
  const [input] = exampleInputs(exercise, 1);
  const run = (source) =>
    follow(source, exercise.functionName, exercise.args(input), WORLDS[id](input));
  const programs = (kind, language) => [
    {
      name: language,
      source: exercise.languages[language][kind === 'right' ? 'solution' : 'starter'],
    },
    ...sample(samplePrograms(id, kind, language), 3),
  ];
  const partsOf = PARTS[id] ?? PARTS[id.split('-')[0]] ?? ((answer) => answer);

  test.each(LANGUAGES.flatMap((language) => programs('right', language)))(
    '$name has its answer drawn as it grows, and no step blamed',
    async ({ source }) => {
      const { scenes, answer, reader } = await run(source);
      const answers = answersIn(scenes());
      const parts = partsOf(answer);
      expect(asText(answers.at(-1))).toEqual(asText(parts));
      if (!MADE_AT_ONCE.includes(id) && parts.length > 1) {
        expect(answers.some(({ length }) => length > 0 && length < parts.length)).toBe(true);
      }
      expect(scenes().some(({ readings }) => readings.some(({ marks }) => marks.length > 0))).toBe(
        true,
      );
      expect(await exercise.wentWrong(input, reader, source)).toBeUndefined();
    },
  );

  test.each(
    LANGUAGES.flatMap((language) => [
      ...programs('right', language),
      ...programs('wrong', language).slice(0, 4),
    ]),
  )('$name has the same marks with meaningless names', async ({ source }) => {
    const named = await run(source);
    if (named.trace.cutShort)
      return expect(named.run.sceneAt(named.reader.at(0)).parts).toEqual([]);
    const renamed = withoutNames(source, named.trace, exercise.functionName);
    expect(renamed.source).not.toBe(source);
    expect(marksIn((await run(renamed.source)).scenes())).toEqual(marksIn(named.scenes()));
  });
});

const WALK = { path: 'answer', shut: 'rooms', keys: 'keys', here: 'room' };
const FLOOD = { queue: 'answer', seen: 'rooms', keys: 'keys', name: 'room', key: 'key' };
const SEARCH = { queue: 'rooms', state: 'room' };
const FALLING = { layers: 'layers', pattern: 'pattern', level: 'layer', p: 'pattern' };
const EXPECTED = {
  'follow-rule': { cuts: 'answer', remaining: 'segments', cut: 'position' },
  'hang-by-start': { rows: 'rows', order: 'indices in segments' },
  'prize-table': { kept: 'answer', segment: 'segment' },
  slide: { loose: 'positions', settled: 'answer', first: 'segment', cut: 'position' },
  'sort-then-sweep': {
    cuts: 'answer',
    i: expect.stringMatching(/^index in (sorted|by_start)$/),
    cut: 'position',
  },
  'sweep-by-end': { cuts: 'answer', segment: 'segment' },
  witness: { stars: 'answer', segment: 'segment' },
  'cutting-sandbox': { cuts: 'answer', segment: 'segment' },
  'check-twice': WALK,
  flood: FLOOD,
  'generate-and-test': WALK,
  race: WALK,
  'state-search': SEARCH,
  'two-floors': FLOOD,
  walk: WALK,
  'dungeons-sandbox': SEARCH,
  falling: FALLING,
  'on-top': { layers: 'layers', pattern: 'pattern', i: 'index in a' },
  peeling: { stack: 'stack', peeled: 'patterns', i: 'layer' },
  'take-free': { order: 'order', waiting: 'by pattern', pattern: 'pattern' },
  'layering-sandbox': FALLING,
  'fewest-swaps': { board: 'board', swaps: 'swaps', place: 'place', home: 'place' },
  split: { pile: 'answer', tile: 'tile' },
};

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(Object.keys(LISTINGS))('the listing of %s is followed', async (name) => {
    const { listing, world } = LISTINGS[name];
    const { run, reader } = await follow(
      listing.sources[language],
      listing.functionName,
      listing.args(),
      world,
    );
    const stride = Math.ceil(reader.length / 300);
    const scenes = Array.from({ length: reader.length / stride }, (_, at) =>
      run.sceneAt(reader.at(at * stride)),
    );
    expect(guessesIn(scenes)).toMatchObject(EXPECTED[name]);
    expect(answersIn(scenes).length).toBeGreaterThan(2);
  });

  test('without the source, the values alone tell an index from a position', async () => {
    const { listing, world } = LISTINGS['sort-then-sweep'];
    const { reader } = await follow(
      listing.sources[language],
      listing.functionName,
      listing.args(),
      world,
    );
    const run = new FollowedRun(reader, world);
    expect(guessesIn([run.sceneAt(reader.at(reader.length - 3))])).toMatchObject({
      i: EXPECTED['sort-then-sweep'].i,
      cuts: 'answer',
    });
  });
});
