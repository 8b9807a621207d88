import { expect, it } from 'vitest';
import { replaceEach } from '../../src/lib/long-text.ts';

it.each([0, 1, 4095, 4096, 10_000])('replaces %i matches as String.replace does', (matches) => {
  const text = `start ${'a1b22'.repeat(matches / 2)}${'3'.repeat(matches % 2)} end`;
  expect(replaceEach(text, /\d+/g, ([digits]) => `<${digits}>`)).toBe(text.replace(/\d+/g, '<$&>'));
});
