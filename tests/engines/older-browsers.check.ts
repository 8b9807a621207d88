import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/build/older-browsers.ts';
import { ALLOWED, allows, isAllowed } from './compatibility/allowed.ts';
import { lacking } from './compatibility/data.ts';
import { filesIn, tooNewIn } from './compatibility/site.ts';

const refused = (uses) => uses.filter((use) => !isAllowed(use));

test('the built site uses nothing that the oldest browsers lack, but for what is allowed', () => {
  const uses = tooNewIn(filesIn(process.env.OUT_DIR || 'dist'));
  const faults = refused(uses).map(
    ({ feature, file, code }) => `${feature} is not in ${lacking(feature)}. ${file}: ${code}`,
  );
  expect(faults, 'See “Older browsers” in docs/architecture.md').toEqual([]);
  const unused = ALLOWED.filter((rule) => !uses.some((use) => allows(rule, use)));
  expect(unused, 'allowances that nothing needs').toEqual([]);
});

test.each([
  ['a.css', 'a { fill: light-dark(red, blue) }', 'color.light-dark'],
  ['a.css', 'a { color: red; color: color-mix(in srgb, var(--a), red) }', 'color.color-mix'],
  ['a.css', 'a { & b { color: red } }', 'selectors.nesting'],
  ['a.css', '.choice label:has(:checked), b { color: red }', 'selectors.has'],
  ['a.css', 'a { width: 5cqw }', 'container_query_length_units'],
  ['a.css', 'a { user-select: none }', 'properties.user-select'],
  ['a.css', 'a { overflow: clip }', 'overflow.clip'],
  ['a.css', '@media (width < 4rem) { a { color: red } }', 'range_syntax'],
  ['a.css', '@media not (min-width: 4rem) { a { color: red } }', 'or_syntax'],
  ['a.css', '@supports not (top: 0) { a { rotate: 1deg } }', 'properties.rotate'],
  ['a.html', '<style>@starting-style { a { top: 0 } }</style>', 'starting-style'],
  ['a.html', '<p style="color: light-dark(red, blue)">', 'color.light-dark'],
  ['a.html', '<p inert>', 'global_attributes.inert'],
  ['a.html', '<script>list.toSorted()</script>', 'Array.toSorted'],
  ['a.svg', '<path fill="light-dark(red, blue)"/>', 'color.light-dark'],
  ['a.worker.js', 'list.with(0, 1)', 'Array.with'],
  ['a.js', 'a.union(b)', 'Set.union'],
  ['a.js', 'map.values().map(f)', 'Iterator.map'],
  ['a.js', 'Object.groupBy(list, f)', 'Object.groupBy'],
  ['a.js', 'AbortSignal.timeout(5)', 'timeout_static'],
  ['a.js', 'new CompressionStream("gzip")', 'api.CompressionStream'],
  ['a.js', 'new self.OffscreenCanvas(1, 1)', 'api.OffscreenCanvas'],
  ['a.js', 'form.requestSubmit()', 'requestSubmit'],
  ['a.js', '/(?<!a)b/', 'lookbehind_assertion'],
  ['a.js', 'RegExp(`(?<=${a})b`)', 'lookbehind_assertion'],
  ['a.js', '/a/v', 'unicodeSets'],
  ['a.js', 'class A { static {} }', 'initialization_blocks'],
  ['a.js', 'a.closest("b:has(c)")', 'selectors.has'],
  ['a.js', 'matchMedia("(width < 4rem)")', 'range_syntax'],
  ['a.js', 'a.style.fill = `light-dark(${b}, red)`', 'color.light-dark'],
  ['a.js', 'template(`<div class="a" inert>`)', 'global_attributes.inert'],
])('the check refuses %s with %s', (file, text, feature) => {
  const features = refused(tooNewIn({ [file]: text })).map((use) => use.feature);
  expect(features).toContainEqual(expect.stringContaining(feature));
});

test('the check accepts a prefix, a fallback, a feature test and what is old enough', () => {
  const files = {
    'a.css': `a { -webkit-user-select: none; user-select: none; overflow: hidden; overflow: clip }
      @supports (rotate: 1deg) { a { rotate: 1deg } }`,
    'a.js': 'class A { #a = structuredClone(list.findLast(f)).at(-1); }',
  };
  expect(tooNewIn(files)).toEqual([]);
});

test.each(['README.md', 'docs/hosting.md'])('%s names the oldest browsers', (file) => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(readFileSync(file, 'utf8')).toContain(
    `Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`,
  );
});
