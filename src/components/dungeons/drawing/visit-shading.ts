import type { Look } from './plan/scene.ts';

/** A floor darkens quickly at first and then ever more slowly, so that no count is too large. */
export function shadingFor(visits: number): Look | undefined {
  if (visits === 0) return undefined;
  return { badge: visits, shade: Math.min(1, Math.log2(visits + 1) / 7) };
}
