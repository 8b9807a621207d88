import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everyRevision } from '../../../src/lib/exercise/every-revision.ts';
import { fingerprint, revisionFingerprint } from '../../support/promises.ts';

const released = JSON.parse(readFileSync('tests/samples/released.json', 'utf8'));
const ids = Object.keys(released.exercises);

test('the first revision of each exercise generates what it did when released', () => {
  expect(Object.fromEntries(ids.map((id) => [id, fingerprint(id)]))).toEqual(released.exercises);
});

test('every revision keeps its instances and its marking, and each new one is recorded', () => {
  const now = ids.flatMap((id) =>
    everyRevision
      .get(id)
      .filter(({ kind }) => kind !== 'code')
      .map((exercise, at) => [`${id}@${at + 1}`, revisionFingerprint(exercise)]),
  );
  expect(Object.fromEntries(now)).toEqual(released.revisions);
});
