import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  FIRST_ID,
  lastUsedDocument,
  listDocuments,
  readDocument,
  unusedName,
  writeDocument,
} from '../../../src/lib/documents/document-store.ts';
import { includesEdits, withEdit } from '../../../src/lib/documents/edits.ts';
import {
  documentBundleSchema,
  exportDocuments,
  importDocuments,
} from '../../../src/lib/documents/transfer.ts';
import { memoryStore } from '../../../src/lib/store.ts';

const KIND = 'notebook:test';
const carry = (from, to) =>
  importDocuments(
    to,
    v.parse(documentBundleSchema, JSON.parse(JSON.stringify(exportDocuments(from)))),
  );
const texts = (store) =>
  listDocuments(store)
    .map(({ value }) => value)
    .sort();

function append(store, word, writer, pick = 0) {
  const all = listDocuments(store, KIND);
  const blank = { kind: KIND, id: FIRST_ID, name: '', edits: {}, value: '', earlier: [] };
  const old = all[pick % all.length] ?? blank;
  const edits = withEdit(old.edits, writer);
  writeDocument(store, { ...old, edits, usedAt: 5, value: `${old.value}<${word}>` });
}

test.each([
  ['cutting-sandbox', 'cutting/sandbox-v1.json'],
  ['layering-sandbox', 'layering/sandbox-1.json'],
  ['dungeons-editor', 'dungeons/editor-1.json'],
  ['game:tiles-game', 'tiles/game-v1.json'],
])('%s, stored as a bare value, is a document and travels in a file', (kind, sample) => {
  const text = readFileSync(`tests/samples/${sample}`, 'utf8');
  const [here, there] = [memoryStore(), memoryStore()];
  here.set(kind, text);
  expect([carry(here, there), carry(here, there), carry(there, here)]).toEqual([1, 0, 0]);
  expect(lastUsedDocument(there, kind, v.unknown()).value).toEqual(JSON.parse(text).value);
  expect(here.get(kind)).toBe(text);
});

test('the sample of named documents opens whole', () => {
  const store = memoryStore();
  const sample = JSON.parse(readFileSync('tests/samples/documents/storage-v1.json', 'utf8'));
  for (const [key, value] of Object.entries(sample)) store.set(key, JSON.stringify(value));
  expect(
    listDocuments(store).map(({ name, value, earlier }) => [name, value.text, earlier.length]),
  ).toEqual([
    ['Rooms', '1 3\n3 5', 1],
    ['From a link', '2 9', 0],
  ]);
});

test('a damaged or newer document is kept aside, and the one before it opens', () => {
  const store = memoryStore();
  append(store, 'old', 'a');
  const newer = JSON.stringify({ version: 2, usedAt: 9, value: 'x' });
  store.set(`document:${KIND}/b`, newer);
  store.set(`document:${KIND}/c`, JSON.stringify({ version: 1, usedAt: 9, value: 7 }));
  expect(lastUsedDocument(store, KIND, v.string()).value).toBe('<old>');
  expect(store.get(`aside:document:${KIND}/b`)).toBe(newer);
  expect(store.get(`aside:document:${KIND}/c`)).toContain('7');
  expect(readDocument(store, KIND, 'b', v.string())).toBeUndefined();
});

test('work carried back and forth stays one document, however long it goes on', () => {
  const devices = [memoryStore(), memoryStore()];
  for (let trip = 0; trip < 100; trip++) {
    append(devices[trip % 2], trip, `w${trip}`);
    expect(carry(devices[trip % 2], devices[1 - (trip % 2)])).toBe(1);
  }
  expect(texts(devices[0])).toHaveLength(1);
  expect(texts(devices[1])).toEqual(texts(devices[0]));
});

test('however three devices edit and swap files, no edit is lost and they end alike', async () => {
  const action = fc.tuple(fc.boolean(), fc.nat(2), fc.nat(2));
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 25 }), (actions) => {
      const devices = [memoryStore(), memoryStore(), memoryStore()];
      const words = [];
      actions.forEach(([isEdit, device, other], at) => {
        if (!isEdit) return carry(devices[device], devices[other]);
        append(devices[device], at, `w${at}`, other);
        words.push(`<${at}>`);
      });
      for (const from of [1, 2]) carry(devices[from], devices[0]);
      for (const to of [1, 2]) carry(devices[0], devices[to]);
      for (const word of words) expect(texts(devices[0]).join()).toContain(word);
      expect(texts(devices[1])).toEqual(texts(devices[0]));
      expect(texts(devices[2])).toEqual(texts(devices[0]));
      expect(carry(devices[1], devices[0])).toBe(0);
    }),
  );
});

test('two edits from one start do not include each other', () => {
  const start = withEdit({}, 'a');
  const [left, right] = [withEdit(start, 'a'), withEdit(start, 'b')];
  expect([left, right].map((each) => includesEdits(each, start))).toEqual([true, true]);
  expect([includesEdits(left, right), includesEdits(right, left)]).toEqual([false, false]);
});

test('a name that is taken gets the next free number', () => {
  expect(unusedName('Castle', ['Keep'])).toBe('Castle');
  expect(unusedName('Castle 2', ['Castle', 'Castle 2'])).toBe('Castle 3');
  expect(unusedName('x'.repeat(60), ['x'.repeat(60)]).length).toBeLessThanOrEqual(60);
});
