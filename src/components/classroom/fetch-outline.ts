import type { Outline } from '$lib/outline.ts';
import { loadJson } from '../../loading/load.ts';
import { dataPath } from '../browser/address.ts';

let outline: Promise<Outline> | undefined;

/** For pages that need the table of contents only while homework is under way. */
export function fetchOutline(): Promise<Outline> {
  return (outline ??= loadJson(dataPath('/outline.json')));
}
