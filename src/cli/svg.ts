import { pathToFileURL } from 'node:url';
import { hasPicture, type Output } from '../lib/notebook/outputs.ts';

interface SvgMaker {
  svgOf(output: Output): Promise<string | undefined>;
}

const beside = (path: string): string => new URL(path, import.meta.url).href;

/** The package holds the bundle. A checkout makes it when it is first needed. */
async function loadMaker(): Promise<SvgMaker> {
  if (!import.meta.url.endsWith('.ts')) return import(beside('./svg-maker.mjs'));
  const { buildSvgMaker } = await import(beside('../../scripts/build/svg-maker.ts'));
  return import(pathToFileURL(await buildSvgMaker()).href);
}

let maker: Promise<SvgMaker> | undefined;

/** A chart, a drawing or a rule test as a picture for other viewers. Undefined if there is none. */
export async function svgOf(output: Output): Promise<string | undefined> {
  return hasPicture(output) ? (await (maker ??= loadMaker())).svgOf(output) : undefined;
}
