import { nameOfEarlierFile, onlyExerciseIn } from '$lib/exercise/collect-revisions.ts';
import type { View } from './host.ts';
import { readView } from './read-view.ts';

const files = import.meta.glob<object>('../../lib/*/exercises/earlier/*.ts');

/** An earlier definition, with the view that `earlier` names for it, or else with the latest. */
export async function loadEarlier(view: View, revision: number): Promise<View> {
  const name = `${view.definition.id}-${revision}`;
  const path = Object.keys(files).find((each) => nameOfEarlierFile(each) === name);
  if (!path) throw new Error(`There is no earlier revision ${name}.`);
  const [module, own] = await Promise.all([files[path](), view.earlier?.[revision]?.()]);
  const drawing = own ? await readView(own.default) : view;
  return { ...drawing, definition: onlyExerciseIn(path, module) } as View;
}
