import { aimedRound, reasonForAim, type PracticeAim } from '$lib/review/practice-link.ts';
import { freshRound, type ReviewItem } from '$lib/review/session.ts';
import type { Exercise } from '$lib/exercise/types.ts';
import { loadView } from '../embed/views.ts';
import { readView } from '../exercise/read-view.ts';
import { practiceStore } from '../progress/current-store.ts';

/** Resolves to a maker of a practice link's items, each on an instance that is still fresh. */
export async function loadAimedItems(aims: readonly PracticeAim[]): Promise<() => ReviewItem[]> {
  const exercises: Exercise[] = await Promise.all(
    aims.map(async ({ id }) => (await readView(await loadView(id))).definition),
  );
  const { learnerSeed, read } = practiceStore;
  return () =>
    aims.map((aim, at) => ({
      id: aim.id,
      reason: reasonForAim(aim, exercises[at].mistakes),
      round: aimedRound(exercises[at], aim, { learnerSeed, fresh: freshRound(read(aim.id)) }),
    }));
}
