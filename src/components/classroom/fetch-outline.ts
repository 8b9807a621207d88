import type { Outline } from '$lib/outline.ts';
import { loadJson } from '../../loading/load.ts';
import { sitePath } from '../browser/address.ts';

let outline: Promise<Outline> | undefined;

/** For pages that need the table of contents only while homework is under way. */
export function fetchOutline(): Promise<Outline> {
  return (outline ??= loadJson(sitePath('/outline.json')));
}
