import { onMount } from 'svelte';
import { howWritten, programsIn, type HowWritten } from '$lib/exercise/how-written.ts';
import { NO_RECORD, summarise, type Summary } from '$lib/progress/record.ts';
import { progressStoreFor, watchProgress } from './current-store.ts';

export type OwnSummary = Summary & { readonly written?: HowWritten };

/** A reader of each exercise's summary, which follows the learner's progress. */
export function followSummaries(): (exerciseId: string) => OwnSummary {
  let changes = $state(0);
  let seen = 0;
  onMount(() => watchProgress(() => (changes = ++seen)));
  return (id) => {
    const record = changes > 0 ? progressStoreFor(id).read(id) : NO_RECORD;
    return { ...summarise(record), written: howWritten(programsIn(record)) };
  };
}
