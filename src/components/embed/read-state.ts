import * as v from 'valibot';
import { explain } from '$lib/input-error.ts';
import { checked, wholeNumber, type Schema } from '$lib/schema.ts';
import { setAside } from '$lib/store.ts';
import { browserStore } from '../browser/storage.ts';
import { showNotice } from '../progress/notice.ts';

/** Undefined if the host has none, or has what this release cannot read. */
export function readState<T>(
  id: string,
  version: number,
  state: unknown,
  schema: Schema<T>,
): T | undefined {
  if (state === null || state === undefined) return undefined;
  try {
    const envelope = v.object({ version: wholeNumber(1, version), value: schema });
    return (checked(envelope, state, 'The work that this page saved') as { value: T }).value;
  } catch (error) {
    setAside(browserStore, `embed:${id}`, JSON.stringify(state));
    showNotice(`${explain(error)} It is kept aside, and you start afresh.`);
    return undefined;
  }
}
