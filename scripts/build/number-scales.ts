import type { Plugin } from 'vite';

const NUMBERS_ONLY = '\0numbers-only:';

/**
 * A d3 scale can also blend colours, dates and text, which costs each lesson with a chart 5 KB.
 * Ours map numbers to pixels, so they are given only that.
 */
export function numberScales(): Plugin {
  return {
    name: 'number-scales',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    async resolveId(id, importer) {
      if (id !== 'd3-interpolate' || !importer?.includes('/d3-scale/')) return;
      const real = await this.resolve(id, importer);
      return real && NUMBERS_ONLY + real.id;
    },
    load(id) {
      if (!id.startsWith(NUMBERS_ONLY)) return;
      const real = JSON.stringify(id.slice(NUMBERS_ONLY.length));
      // One import from the package would bring its colours too, which cannot be shaken out.
      return `export * from ${real};
        export const interpolateNumber = (a, b) => (t) => a * (1 - t) + b * t;
        export const interpolateRound = (a, b) => (t) => Math.round(a * (1 - t) + b * t);
        export const interpolate = interpolateNumber;`;
    },
  };
}
