import { expect, test } from 'vitest';
import { withFallbacks } from '../../scripts/build/older-browsers.ts';

const built = (css) => withFallbacks(css).replace(/\s+/g, '');

test('“narrower than” leaves out the width itself', () => {
  expect(built('@media screen and (width < 40rem){a{top:0}}')).toBe(
    '@mediascreenand(max-width:39.999rem){a{top:0}}',
  );
});

test('a narrow window stands in for a narrow container, but a wide one does not for a wide', () => {
  expect(built('@container panel (width < 30px){a{top:0}}')).toBe(
    '@containerpanel(width<30px){a{top:0}}' +
      '@supportsnot(container-type:inline-size){@media(max-width:29.999px){a{top:0}}}',
  );
  expect(built('@container (width >= 30px){a{top:0}}')).not.toContain('@media');
});

test.each([
  [55, '--a'],
  [10, '--b'],
])('a mix of %i%% falls back to %s', (share, plain) => {
  const mix = `color-mix(in srgb, var(--a) ${share}%, var(--b))`;
  expect(built(`a{color:${mix}}`)).toBe(
    `a{color:var(${plain})}@supports(color:color-mix(in srgb,red,red)){a{color:${mix}}}`.replaceAll(
      ' ',
      '',
    ),
  );
});
