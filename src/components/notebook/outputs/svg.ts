import { hasPicture, type Output } from '$lib/notebook/outputs.ts';

/** A chart, a drawing or a rule test as a picture for other viewers. Undefined if there is none. */
export async function svgOf(output: Output): Promise<string | undefined> {
  if (!hasPicture(output)) return undefined;
  return (await import('virtual:svg-maker')).svgOf(output);
}
