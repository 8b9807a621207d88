import { nameKey } from '$lib/classroom/model.ts';
import { openProgressStore } from '$lib/progress/progress-store.ts';
import type { AttemptsOf } from '$lib/review/choose.ts';
import { browserStore } from '../browser/storage.ts';
import { activeLearner, knownLearners, progressStoreOf } from '../classroom/student/learners.ts';
import { practiceStore } from '../progress/current-store.ts';

/** Practice, embeds, and my homework. On a shared computer, other names' homework is left out. */
export function ownHistory(): AttemptsOf {
  const learners = knownLearners();
  const names = new Set(learners.map(({ name }) => nameKey(name)));
  const active = activeLearner();
  const mine = learners.filter(
    ({ name }) => names.size === 1 || (active && nameKey(name) === nameKey(active.name)),
  );
  const stores = [
    practiceStore,
    openProgressStore(browserStore, 'embed', 0),
    ...mine.map(progressStoreOf),
  ];
  return (id) => stores.flatMap((store) => store.read(id).attempts);
}
