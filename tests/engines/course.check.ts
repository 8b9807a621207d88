import { strToU8, zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { fewestSwaps } from '../../src/lib/index.ts';
import { firstPuzzle } from '../../src/lib/tiles/examples/puzzles.ts';
import { letter } from '../../src/lib/tiles/narrate/names.ts';
import { heldUpright, makePhoto } from '../e2e/tiles-support.ts';
import { translate } from '../e2e/translator.ts';
import { CUTS, handIn, sampleList, week } from '../support/class-book.ts';
import { modelTries, student } from '../support/students.ts';
import { builtScripts } from './built-scripts.ts';
import { inEveryEngine } from './engines.ts';
import { PATIENCE } from './page.ts';

afterAll(endNodeInterpreter);
const KEEP = { keepsStorage: true };
const CODE = 'cutting-write-sweep';
const { functionName, languages } = catalogue.get(CODE);
const WRONG = `function ${functionName}(segments) { return segments.map((s) => s.end); }`;

/** How deep each kind of recursion gets, as the message of an error. */
const DEPTHS = `const depths = [
  (g) => g(), (g) => [1].map(g), (g) => [1, 2].sort(g), (g) => new g(), (g) => g.call(), (g) => g(...[1]),
  (g) => ({ get a() { g(); } }).a, (g) => [...(function* () { yield g(); })()], (g) => 'a'.replace(/a/, g),
  (g) => JSON.stringify({ toJSON: g }), (g) => '' + { toString: g },
].map((again) => {
  let depth = 0;
  try { (function g() { depth++; again(g); })(); } catch { return depth; }
});
let plain = 0;
try { (function g() { plain++; g(); })(); } catch {}
throw new Error(plain + ' ' + depths + '.');`;

const homework = {
  id: 'hw',
  title: 'Programs',
  note: '',
  due: '',
  exercises: [
    'cutting-place-cuts',
    ...[...catalogue.values()]
      .filter(({ kind }) => kind === 'code')
      .slice(0, 3)
      .map(({ id }) => id),
  ],
};
/** Right and wrong programs, and the two languages, take turns, so a reply that reached the wrong job would show. */
const handIns = ['Student A', 'Student B', 'Student C']
  .map((name, at) => {
    const triesFor = (id, seed) => {
      const place = homework.exercises.indexOf(id);
      if (place > 3 - at) return [{ move: WRONG }];
      if (place === 0 || (place + at) % 2 === 1) return modelTries(id, seed);
      return [
        { move: catalogue.get(id).languages.python.solution, language: 'python' },
        { move: WRONG },
      ];
    };
    return student(homework, name, { id: `s${at}`, triesFor }).handIn();
  })
  .join('\n');

inEveryEngine((page) => {
  async function openEditor(language = 'JavaScript') {
    const exercise = await page.open('cutting/sort-then-sweep/', CODE);
    await exercise.withControl(language, (radio) => radio.click());
    await exercise.click('Edit the code');
    const verdict = () =>
      exercise.evaluate((root) => {
        const status = root.querySelector('[role=status][data-tone]');
        if (root.querySelector('[data-run][aria-disabled]')) return null;
        return status && `${status.dataset.tone}: ${status.textContent}`;
      });
    const run = async (source) => {
      await exercise.fill('Your code', source);
      await expect.poll(verdict, PATIENCE).toBeNull();
      await exercise.click('Run the tests');
      await expect.poll(verdict, PATIENCE).not.toBeNull();
      return verdict();
    };
    return { exercise, run };
  }

  test('a game is won, on the puzzle that Node deals', async () => {
    const game = await page.open('tiles/', 'tiles-game');
    for (const place of fewestSwaps(firstPuzzle().shows).flat()) {
      await game.click(`Tile ${letter(place)}`);
    }
    await expect.poll(game.text, PATIENCE).toContain('Nobody can do it in fewer');
  });

  test('a link opens a folded stepper, which goes forward and back', async () => {
    const figure = await page.open('cutting/sort-then-sweep/#cutting-sweep', 'cutting-sweep');
    const step = () => figure.withControl('Step', (slider) => Number(slider.value));
    const [start, first] = [await step(), await figure.text()];
    await figure.click('Step forward');
    await expect.poll(step, PATIENCE).toBe(start + 1);
    expect(await figure.text()).not.toBe(first);
    await figure.click('Step back');
    await expect.poll(step, PATIENCE).toBe(start);
  });

  test('a wrong program fails, and a right one passes', async () => {
    const { run } = await openEditor();
    expect(await run(WRONG)).toMatch(/^wrong: .*cuts/);
    expect(await run(languages.javascript.solution)).toMatch(/^right: .*tests pass/);
  });

  test('a wrong Python program is traced, and stepped through on the drawing', async () => {
    const { exercise, run } = await openEditor('Python');
    const source = readFileSync(`tests/programs/${CODE}/wrong/cuts-at-start.py`, 'utf8');
    expect(await run(source)).toMatch(/^wrong: /);
    await expect.poll(exercise.text, PATIENCE).toMatch(/adds a cut at \d+/);
    const fatalCuts = () =>
      exercise.evaluate((root) => root.querySelectorAll('.follow .cut.fatal').length);
    expect(await fatalCuts()).toBe(0);
    await exercise.click('Step forward');
    await expect.poll(fatalCuts, PATIENCE).toBe(1);
  });

  test('a portrait photo from a phone is upright', async () => {
    const sandbox = await page.open('tiles/sandbox/', 'tiles-sandbox');
    const photo = await makePhoto(
      { evaluate: (work, values) => sandbox.evaluate(`(_, values) => (${work})(values)`, values) },
      { width: 600, height: 400, type: 'image/jpeg', sky: 0.3 },
    );
    await sandbox.choose('Choose a photo', heldUpright(photo));
    await expect.poll(sandbox.text, PATIENCE).toContain('400 × 600 pixels');
    const skyAtCorners = async (root) => {
      const src = root.querySelector('image').getAttribute('href');
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = document.createElement('canvas').getContext('2d');
      pen.drawImage(image, 0, 0, 100, 100);
      const isSky = (x, y) =>
        [110, 170, 230].every(
          (sky, at) => Math.abs(pen.getImageData(x, y, 1, 1).data[at] - sky) < 8,
        );
      return [isSky(97, 2), isSky(97, 97), isSky(2, 2), isSky(2, 97)];
    };
    expect(await sandbox.evaluate(skyAtCorners)).toEqual([true, true, false, false]);
  });

  test('the class book pairs a zip with a class list, and still has the marks after a reload', async () => {
    const assignment = week(1);
    const zip = zipSync({
      'one.txt': strToU8(handIn(assignment, 'Pupil One', { does: [CUTS] })),
      'four.txt': strToU8(handIn(assignment, 'Łukasz Four')),
    });
    let book = await page.open('teach/class/');
    const list = sampleList('canvas-gradebook.csv');
    await book.choose('Choose the list', { name: 'grades.csv', buffer: list });
    await book.fill('Name of the new class', '9B');
    await book.click('Use this list');
    await expect.poll(book.text, PATIENCE).toContain('This class:');
    book = await page.open(assignmentPath(assignment, 'teach/mark/'), undefined, KEEP);
    await book.choose('Choose hand-ins', { name: 'week.zip', buffer: zip });
    const marks = /Four, Łukasz\s*100%.*One, Pupil A\.\s*50%/;
    await expect.poll(book.text, PATIENCE).toMatch(marks);

    book = await page.open('teach/class/', undefined, KEEP);
    await expect.poll(book.text, PATIENCE).toMatch(marks);
  });

  test('recursion goes exactly as deep as in the command', async () => {
    const { fault } = await runInNode({ source: DEPTHS, functionName, calls: [] });
    expect(fault.message).toMatch(/Error: \d+ [\d,]+\./);
    const { run } = await openEditor();
    expect(await run(DEPTHS)).toContain(fault.message);
  });

  test('the built interpreter traces and measures as the command does', async () => {
    const exercise = catalogue.get(CODE);
    const calls = [exercise.args(exercise.cases(1).at(-1))];
    const job = {
      source: languages.javascript.solution,
      functionName,
      calls,
      trace: true,
      measure: true,
    };
    const expected = JSON.parse(JSON.stringify(await runInNode(job)));
    expect([expected.trace.cutShort, expected.costs.length]).toEqual([false, 1]);
    const { name } = builtScripts.find(
      (script) => /^browser-worker/.test(script.name) && script.code.includes('QTS_'),
    );
    const ask = (_, address, job) =>
      new Promise((resolve) => {
        const worker = new Worker(address, { type: 'module' });
        worker.onmessage = ({ data }) => {
          if (data.type === 'ready') worker.postMessage({ id: 1, job });
          if (data.result) resolve(data.result);
        };
      });
    const lesson = await page.open('tiles/', 'tiles-game');
    expect(await lesson.evaluate(ask, `../_astro/${name}`, job)).toEqual(expected);
  });

  test('the marks are the command’s, in both languages', async () => {
    const path = assignmentPath(homework, 'teach/mark/');
    const csv = execFileSync(
      process.execPath,
      ['src/cli/main.ts', 'mark', '--assignment', `https://school.example/${path}`, '-'],
      { input: handIns, encoding: 'utf8' },
    );
    const totals = csv
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => `${row.split(',')[1]}%`);
    expect(totals).toEqual(['100%', '75%', '50%']);

    const marking = await page.open(path);
    await marking.fill('Or paste hand-ins', handIns);
    await marking.click('Mark the pasted text');
    const shown = (root) =>
      [...root.querySelectorAll('[aria-label=Marks] tbody tr')].map((row) =>
        row.cells[1].textContent.trim(),
      );
    await expect.poll(() => marking.evaluate(shown), PATIENCE).toEqual(totals);
  });

  test('the course is kept, and a lesson never opened then works offline and translated', async () => {
    const offline = await page.open('offline/');
    await offline.click('Keep for offline');
    await expect.poll(offline.text, PATIENCE).toContain('The whole course is on this device');
    await page.withNoNetwork(async () => {
      const figure = await page.open('dungeons/search-instead/', 'dungeons-flood-fill', KEEP);
      await figure.evaluate(`() => (${translate})()`);
      await figure.click('STEP FORWARD');
      await expect.poll(figure.text, PATIENCE).toContain('THE pantry IS AT THE FRONT');
    });
  });
});
