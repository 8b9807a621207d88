import { expect, test } from 'vitest';
import { buildListing } from '../../scripts/build/listing.ts';

const source = `import { x } from './x.ts';
// #region listing
export function* total(items: number[]): Steps<TotalStep, number> {
  let sum = 0;
  const snapshot = (label: string) => ({
    label,
  }); // plumbing
  for (const item of items) {
    yield snapshot('look');
    sum += item;
    yield {
      label: 'add',
    };
  }
  return sum;
}
// #endregion
`;

test('hides the plumbing, and each yield lights the statement before it', () => {
  const { code, pseudocode } = buildListing(source, 'for each item  @look\n  add it  @add\n');
  expect(code.map(({ text, labels }) => `${text}${labels.map((label) => ` <${label}`)}`)).toEqual([
    'function total(items: number[]): number {',
    '  let sum = 0;',
    '  for (const item of items) { <look',
    '    sum += item; <add',
    '  }',
    '  return sum;',
    '}',
  ]);
  expect(pseudocode[1]).toEqual({ text: '  add it', labels: ['add'] });
});

test('an author’s mistake fails the build', () => {
  expect(() => buildListing('const a = 1;', 'text')).toThrow(/region/);
  expect(() => buildListing(source, 'for each item  @look')).toThrow(/add/);
  expect(() => buildListing(source, 'a  @look\nb  @add\nc  @stop')).toThrow(/stop/);
});
