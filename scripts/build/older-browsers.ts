import { AtRule, parse, type Declaration } from 'postcss';
import type { Plugin } from 'vite';

/** The build writes for these, and the tests check what it wrote against them. */
export const OLDEST_BROWSERS = { safari: '15.4', chrome: '100', firefox: '115' } as const;

/** Given the browsers' names, the bundler turns private fields, which they all have, into maps. */
const SCRIPT_TARGET = 'es2022';
const STYLE_TARGETS = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
const UNDER_A_WIDTH = /\(width < ([\d.]+)(\w+)\)/g;
const MIX = /color-mix\(in \w+, (\S+) (\d+)%, (var\([\w-]+\)|[#\w]+)\)/g;

/** Lightning CSS would write `not (min-width: …)`, which Safari cannot read before 16.4. */
const withMaxWidth = (query: string): string =>
  query.replace(
    UNDER_A_WIDTH,
    (_, size, unit) => `(max-width: ${(size - 0.001).toFixed(3)}${unit})`,
  );

/** A container is no wider than the window, so the rules for a narrow one suit a narrow window. */
function addWindowQuery(query: AtRule): void {
  const [narrow] = query.params.match(UNDER_A_WIDTH) ?? [];
  if (!narrow || query.params.includes('>')) return;
  const fallback = new AtRule({ name: 'supports', params: 'not (container-type: inline-size)' });
  query.after(fallback.append(query.clone({ name: 'media', params: narrow })));
}

/** A mix of variables cannot be worked out here, so the greater part stands in for it. */
function addPlainColour(declaration: Declaration): void {
  const { parent, value } = declaration;
  const plain = value.replace(MIX, (_, first, share, second) => (share >= 50 ? first : second));
  if (plain === value || parent?.type !== 'rule') return;
  const test = new AtRule({ name: 'supports', params: '(color: color-mix(in srgb, red, red))' });
  parent.after(test.append(parent.clone({ nodes: [] }).append(declaration.clone())));
  declaration.value = plain;
}

/** The fallbacks that Lightning CSS does not write. */
export function withFallbacks(css: string): string {
  const sheet = parse(css);
  const declarations: Declaration[] = [];
  sheet.walkDecls((declaration) => void declarations.push(declaration));
  declarations.forEach(addPlainColour);
  sheet.walkAtRules('container', addWindowQuery);
  sheet.walkAtRules('media', (query) => void (query.params = withMaxWidth(query.params)));
  return sheet.toString();
}

/** Rewrites newer syntax, nesting and `light-dark()` among it, for the oldest browsers. */
export function olderBrowsers(): Plugin {
  return {
    name: 'older-browsers',
    apply: 'build',
    config: () => ({ build: { target: SCRIPT_TARGET, cssTarget: STYLE_TARGETS } }),
    // Astro gives the browser's scripts a target of its own.
    configEnvironment: (name) => (name === 'client' ? { build: { target: SCRIPT_TARGET } } : null),
    transform: {
      filter: { id: /\.css$/, code: /width <|color-mix/ },
      handler: (css) => ({ code: withFallbacks(css), map: null }),
    },
  };
}
