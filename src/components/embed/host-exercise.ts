import { mergeInto, mergeRecords } from '$lib/progress/merge.ts';
import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
import {
  hasWork,
  isAttempted,
  NO_RECORD,
  PROGRESS_VERSION,
  recordSchema,
  summarise,
  versionFor,
  workSince,
  type ExerciseRecord,
} from '$lib/progress/record.ts';
import { isSameWork } from '$lib/progress/same-work.ts';
import { deriveSeed } from '$lib/random.ts';
import { sameJson } from '$lib/same-json.ts';
import { memoryStore } from '$lib/store.ts';
import { browserStore, isStorageBlocked } from '../browser/storage.ts';
import { onProgress } from '../progress/changes.ts';
import { chooseStoresWith } from '../progress/current-store.ts';
import { setKeptByHost } from '../progress/storage-notices.ts';
import { linkToHost } from './host-link.ts';
import { readState } from './read-state.ts';
import { askForState, type HostState } from './splice.ts';

const SILENT_HOST_MILLISECONDS = 5000;
/** How long a host gets to store a report, before it is asked whether it did. */
const STORING_MILLISECONDS = 1000;

/** A host may grade every report as an answer, so typing and hints alone make none. */
const answersIn = ({ attempts }: ExerciseRecord): unknown =>
  attempts.filter(isAttempted).map(({ tries, runs, revealed }) => [tries, runs, revealed]);

const hasState = ({ state }: HostState): boolean => state !== null && state !== undefined;

/**
 * The browser keeps the work until the host shows that it does. From then on only the host has it,
 * so students who share a computer do not mix.
 */
export function hostExercise(id: string): void {
  const host = linkToHost(id);
  const anonymous = openProgressStore(browserStore, 'embed', 0);
  /** What has been typed since the last report to a host that keeps the rest. */
  const unreported = openProgressStore(browserStore, 'embed-unreported', 0);
  const [opened, atOpening] = [Date.now(), anonymous.read(id)];
  let current = anonymous;
  let reported = atOpening;
  let keeper: 'unknown' | 'browser' | 'host' = 'unknown';

  function replace(store: ProgressStore, record: ExerciseRecord): void {
    if (!sameJson(store.read(id), record)) store.write(id, record);
  }

  function leaveToHost(seed: number, records: readonly ExerciseRecord[]): void {
    keeper = 'host';
    current = openProgressStore(memoryStore(), 'host', seed);
    for (const record of records) mergeInto(current, { [id]: record });
    setKeptByHost(true);
  }

  /** `state: null` may mean “nothing yet” or “never”. Only asking after a report tells which. */
  async function checkHostKept(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, STORING_MILLISECONDS));
    const answer = await askForState(id);
    if (keeper === 'host') return;
    if (!hasState(answer)) return setKeptByHost(false);
    const local = current;
    leaveToHost(local.learnerSeed, [local.read(id)]);
    replace(local, NO_RECORD);
    chooseStoresWith(() => current);
  }

  function report(): void {
    reported = current.read(id);
    const state = { version: versionFor([reported]), value: reported };
    host.report(summarise(reported).best, state);
    if (keeper === 'browser') void checkHostKept();
  }

  function followWork(): void {
    const record = current.read(id);
    if (!sameJson(answersIn(record), answersIn(reported))) report();
    if (keeper === 'host' && !isStorageBlocked())
      replace(unreported, sameJson(record, reported) ? NO_RECORD : record);
  }

  function takeAnswer(answer: HostState): void {
    const seed = answer.user_id ? deriveSeed(String(answer.user_id)) : 0;
    const local = seed ? openProgressStore(browserStore, `embed-${seed}`, seed) : anonymous;
    const sinceOpening = workSince(anonymous.read(id), opened);
    if (hasState(answer)) {
      const hosted = readState(id, PROGRESS_VERSION, answer.state, recordSchema) ?? NO_RECORD;
      const own = [local, unreported].filter((store) => isSameWork(store.read(id), hosted));
      leaveToHost(seed, [hosted, ...own.map((store) => store.read(id)), sinceOpening]);
      for (const store of own) replace(store, NO_RECORD);
      if (!own.includes(anonymous) && hasWork(sinceOpening)) replace(anonymous, atOpening);
      // A merge may reorder attempts, which is no news to the host.
      reported = mergeRecords(hosted, hosted);
    } else {
      keeper = 'browser';
      current = local;
      reported = local === anonymous ? atOpening : local.read(id);
      if (local !== anonymous) {
        mergeInto(local, { [id]: sinceOpening });
        replace(anonymous, atOpening);
      }
    }
    host.open();
    chooseStoresWith(() => current);
  }

  setKeptByHost(true);
  const silence = setTimeout(() => setKeptByHost(false), SILENT_HOST_MILLISECONDS);
  void host.answer.then((answer) => {
    clearTimeout(silence);
    setKeptByHost(true);
    takeAnswer(answer);
  });
  chooseStoresWith(() => current);
  onProgress(followWork);
  // With no storage, only the host can keep what was typed and not yet run.
  for (const leaving of ['blur', 'pagehide']) {
    addEventListener(leaving, () => {
      if (isStorageBlocked() && !sameJson(current.read(id), reported)) report();
    });
  }
}
