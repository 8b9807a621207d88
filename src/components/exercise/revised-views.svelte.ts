import { revisionOf } from '$lib/exercise/revision.ts';
import type { View } from './host.ts';

const NEWER =
  'This work is on a newer form of the exercise. It is kept, and needs a newer Solvable.';

/** An exercise's view for any of its revisions. An earlier one is fetched when first asked for. */
export class RevisedViews<V> {
  #earlier: Record<number, V | string> = $state.raw({});
  #asked: Record<number, unknown> = {};
  #latest: () => V;

  constructor(latest: () => V) {
    this.#latest = latest;
  }

  /** A string says why there is none. Undefined while it is on its way. */
  at(revision: number): V | string | undefined {
    const view = this.#latest() as View;
    const latest = revisionOf(view.definition);
    if (revision >= latest) return revision > latest ? NEWER : (view as V);
    this.#asked[revision] ??= import('./earlier-revisions.ts')
      .then(({ loadEarlier }) => loadEarlier(view, revision))
      .then((found) => (this.#earlier = { ...this.#earlier, [revision]: found as V | string }));
    return this.#earlier[revision];
  }
}
