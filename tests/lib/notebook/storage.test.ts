import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readDocument } from '$lib/documents/document-store.ts';
import {
  newCell,
  withCellMoved,
  withNewCell,
  withoutCell,
  withSource,
} from '$lib/notebook/page/edit.ts';
import { storedNotebookSchema } from '$lib/notebook/storage/format.ts';
import { keepNotebook, ROOM } from '$lib/notebook/storage/keep.ts';
import { beforeStep, lastStep } from '$lib/notebook/storage/last-step.ts';
import { readToken, shortTokenOf } from '$lib/notebook/storage/link.ts';
import { packNotebook, sizeOf } from '$lib/notebook/storage/pack.ts';
import { exportParts, importParts, usedParts } from '$lib/notebook/storage/transfer.ts';
import { unpackNotebook } from '$lib/notebook/storage/unpack.ts';
import { memoryStore } from '$lib/store.ts';
import { packToken } from '$lib/token.ts';

const sample = (name) => readFileSync(`tests/samples/notebook/${name}`, 'utf8');
const printed = (text) => ({ type: 'printed', stream: 'stdout', text });
const code = (id, source, text = '') => ({
  id,
  type: 'code',
  source,
  outputs: text ? [printed(text)] : [],
  ranAs: 'key',
});
const notebookOf = (cells, files = {}) => ({ language: 'python', cells, files });
const long = (count) =>
  notebookOf(
    Array.from({ length: count }, (_, at) =>
      code(`c${at}`, `x = ${at}\n`.repeat(30), `${at} `.repeat(200)),
    ),
  );

function disk(parts = new Map()) {
  return {
    parts,
    write: async (more) => (more.forEach((text, key) => parts.set(key, text)), true),
    read: async (keys) => keys.map((key) => parts.get(key)),
  };
}
const reopen = (stored, read) =>
  unpackNotebook(v.parse(storedNotebookSchema, JSON.parse(JSON.stringify(stored))), read);
const asDocument = (name, value) => ({ kind: 'notebooks', name, value });

describe('a stored notebook', () => {
  test('comes back whole after any edits and reopenings, and stays small', async () => {
    const step = fc.tuple(
      fc.constantFrom('type', 'move', 'add', 'delete', 'reopen'),
      fc.nat(),
      fc.nat(9000),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(20, 120),
        fc.array(step, { maxLength: 12 }),
        async (count, steps) => {
          const { read, write } = disk();
          let [notebook, list] = [long(count), undefined];
          for (const [at, [what, place, size]] of steps.entries()) {
            const { id } = notebook.cells[place % notebook.cells.length];
            if (what === 'type') notebook = withSource(notebook, id, 'y'.repeat(size));
            if (what === 'move') notebook = withCellMoved(notebook, id, 1);
            if (what === 'add')
              notebook = withNewCell(notebook, place % count, newCell(`n${at}`, 'markdown', 'Hi'));
            if (what === 'delete') notebook = withoutCell(notebook, id);
            const kept = await keepNotebook({ notebook, list, taken: 0 }, write);
            const opened = await reopen(kept.stored, read);
            expect(sizeOf(kept.stored)).toBeLessThanOrEqual(ROOM.one);
            expect(opened.notebook).toEqual(notebook);
            ({ list } = kept);
            if (what === 'reopen') ({ notebook, list } = opened);
          }
        },
      ),
      { numRuns: 25 },
    );
  });

  test('of 1,000 cells needs no new part for typed text, so a closing tab can save it', async () => {
    const { read, write } = disk();
    const opened = await reopen(
      (await keepNotebook({ notebook: long(1000), taken: 0 }, write)).stored,
      read,
    );
    const typed = withSource(opened.notebook, 'c500', 'last words');
    const { stored } = packNotebook(typed, undefined, opened.list);
    expect(sizeOf(stored)).toBeLessThan(400);
    expect((await reopen(stored, read)).notebook).toEqual(typed);
  });

  test('takes little room once there are many', async () => {
    const { stored } = await keepNotebook(
      { notebook: long(20), taken: ROOM.many + 1 },
      disk().write,
    );
    expect(sizeOf(stored)).toBeLessThan(200);
  });

  test('keeps the last step of undo', () => {
    const before = long(4);
    const texts = ({ cells }) => cells.map(({ id, source }) => [id, source]);
    for (const { id } of before.cells) {
      const moved = withCellMoved(before, id, id === 'c3' ? -1 : 1);
      for (const after of [withoutCell(before, id), withSource(before, id, ''), moved]) {
        expect(texts(beforeStep(after, lastStep(before, after)))).toEqual(texts(before));
      }
    }
    expect(lastStep(before, before)).toBeUndefined();
  });

  test('never holds a trace', async () => {
    const steps = {
      type: 'steps',
      language: 'python',
      functionName: 'f',
      source: 'f',
      args: [],
      trace: { secret: 1 },
    };
    const { stored, parts } = packNotebook(notebookOf([{ ...code('a', 'f'), outputs: [steps] }]));
    expect(JSON.stringify([stored, [...parts]])).not.toContain('secret');
  });

  test('keeps what fits where parts are refused, and names the rest on opening', async () => {
    const refuse = async () => false;
    const keep = (notebook) => keepNotebook({ notebook, taken: 0 }, refuse);
    const small = notebookOf([code('a', 'x', 'x'.repeat(900))], {
      ['__proto__']: 'a,b\n'.repeat(900),
    });
    expect((await keep(small)).isWhole).toBe(true);
    expect((await reopen((await keep(small)).stored, disk().read)).notebook).toEqual(small);

    const huge = 'x'.repeat(ROOM.all);
    const large = await keep(notebookOf([code('a', 'kept', huge)], { 'big.csv': huge }));
    expect(large.isWhole).toBe(false);
    expect(await reopen(large.stored, disk().read)).toMatchObject({
      notebook: { cells: [{ source: 'kept', outputs: [], ranAs: undefined }] },
      missing: 'some outputs and the data file “big.csv”',
      isPartial: true,
    });
    expect(await keep(notebookOf([code('a', huge)]))).toEqual({ isWhole: false });
  });

  test('of version 1 opens', async () => {
    const { storage, parts } = JSON.parse(sample('storage-v1.json'));
    const store = memoryStore();
    for (const [key, text] of Object.entries(storage)) store.set(key, text);
    const { name, value } = readDocument(store, 'notebooks', 'd1', storedNotebookSchema);
    const { notebook, missing } = await unpackNotebook(value, disk(importParts(parts)).read);
    expect([name, missing, value.origin]).toEqual([
      'Squares',
      undefined,
      { from: 'example', name: 'tour' },
    ]);
    expect(notebook.cells.map(({ source }) => source)).toEqual([
      '# Squares of $n$',
      'print(n * n)',
      'n + 1',
    ]);
    expect(notebook.cells[1]).toMatchObject({
      choices: { n: 3 },
      outputs: [printed('9\n'.repeat(99))],
    });
    expect(notebook.files).toEqual({ 'n.csv': `n\n${'3\n'.repeat(99)}` });
  });
});

describe('parts in the progress file', () => {
  test('give up outputs before data, and say whose', async () => {
    const { read, write, parts } = disk();
    const keep = async (notebook) => (await keepNotebook({ notebook, taken: 0 }, write)).stored;
    const documents = [
      asDocument('Loud', await keep(notebookOf([code('a', '', 'o'.repeat(5000))]))),
      asDocument('Data', await keep(notebookOf([], { 'a.csv': 'é'.repeat(2500) }))),
    ];
    await write(new Map([['unused', '1']]));
    expect((await usedParts(documents, read)).size).toBe(parts.size - 1);
    expect(await usedParts([asDocument('Newer', { version: 2 })], read)).toBeUndefined();
    expect((await exportParts(documents, read, 11_000)).leftOut).toBeUndefined();

    const cut = await exportParts(documents, read, 9000);
    expect(Object.values(cut.parts)).toEqual([`"${'é'.repeat(2500)}"`]);
    expect(cut.leftOut).toContain('without the largest parts of “Loud”:');
    const [key] = Object.keys(cut.parts);
    expect([importParts(cut.parts).size, importParts({ [key]: '"forged"' }).size]).toEqual([1, 0]);
  });
});

describe('a link', () => {
  test('of version 1 opens, with settings and data but no outputs', () => {
    const { name, notebook } = readToken(sample('link-v1.txt'));
    expect([name, notebook.language, Object.keys(notebook.files)]).toEqual([
      'Squares',
      'python',
      ['n.csv'],
    ]);
    expect(notebook.cells[1]).toEqual({
      id: '1',
      type: 'code',
      source: 'print(n * n)',
      choices: { n: 3 },
      outputs: [],
    });
    expect(readToken(shortTokenOf(notebook, name))).toEqual({ name, notebook });
  });

  test('is refused when it is too large, cut short or newer', () => {
    const noise = Array.from({ length: 9000 }, (_, at) => Math.sin(at).toString(36)).join();
    expect(shortTokenOf(notebookOf([code('a', noise)]), 'Big')).toBeUndefined();
    expect(() => readToken(sample('link-v1.txt').slice(0, 60))).toThrow('cut short');
    expect(() => readToken(packToken({ version: 2 }))).toThrow('newer Solvable');
  });
});
