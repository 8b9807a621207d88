import * as v from 'valibot';
import { explain } from '$lib/input-error.ts';
import { openProgressStore } from '$lib/progress/progress-store.ts';
import { mergeInto } from '$lib/progress/merge.ts';
import {
  PROGRESS_VERSION,
  recordSchema,
  summarise,
  versionFor,
  workSince,
  type ExerciseRecord,
} from '$lib/progress/record.ts';
import { deriveSeed } from '$lib/random.ts';
import { checked, wholeNumber, type Schema } from '$lib/schema.ts';
import { memoryStore, setAside } from '$lib/store.ts';
import { browserStore } from '../browser/storage.ts';
import type { FigureHost } from '../figure/host.ts';
import { onProgress } from '../progress/changes.ts';
import { chooseStoresWith } from '../progress/current-store.ts';
import { showNotice } from '../progress/notice.ts';
import { askForState, reportScoreAndState } from './splice.ts';

const FIGURE_VERSION = 1;

function readState<T>(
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

/** Reports changes only, so that loading a page never overwrites what its host has kept. */
function changeReporter<T>(
  id: string,
  versionOf: (value: T) => number,
): {
  settle(value: T): void;
  report(score: number, value: T): void;
} {
  let known: string | undefined;
  return {
    settle: (value) => void (known = JSON.stringify(value)),
    report(score, value) {
      const text = JSON.stringify(value);
      if (text !== (known ?? text))
        reportScoreAndState(id, score, { version: versionOf(value), value: JSON.parse(text) });
      known = text;
    },
  };
}

/** A figure is not graded, so its score is always 0. */
export function hostFigure(id: string): FigureHost {
  const { report } = changeReporter<unknown>(id, () => FIGURE_VERSION);
  return {
    report: (state) => report(0, state),
    async onState(restore) {
      const state = readState(id, FIGURE_VERSION, (await askForState(id)).state, v.unknown());
      if (state !== undefined) restore(state);
    },
  };
}

/** A host that answers keeps the work, so students who share a computer do not mix. */
export function hostExercise(id: string): void {
  let progressStore = openProgressStore(browserStore, 'embed', 0);
  const reporter = changeReporter(id, (record: ExerciseRecord) => versionFor([record]));
  reporter.settle(progressStore.read(id));
  chooseStoresWith(() => progressStore);
  onProgress(() => reporter.report(summarise(progressStore.read(id)).best, progressStore.read(id)));

  const opened = Date.now();
  void askForState(id).then(({ state, user_id }) => {
    const sinceOpening = workSince(progressStore.read(id), opened);
    progressStore = openProgressStore(
      memoryStore(),
      'host',
      user_id ? deriveSeed(String(user_id)) : 0,
    );
    const record = readState(id, PROGRESS_VERSION, state, recordSchema);
    if (record) progressStore.write(id, record);
    reporter.settle(progressStore.read(id));
    mergeInto(progressStore, { [id]: sinceOpening });
    chooseStoresWith(() => progressStore);
  });
}
