import { MAX_TITLE } from '$lib/classroom/model.ts';
import { exercisesByTopic, type PlacedExercise } from '$lib/outline.ts';

/** What a plan's or a topic's link asks to have ticked: `?chapter=`, with `&core`; `?topic=`; or `?exercises=`. */
export function askedFor(
  search: string,
  all: readonly PlacedExercise[],
): { chosen: string[]; title: string } {
  const query = new URLSearchParams(search);
  const named = query.get('exercises')?.split(' ') ?? [];
  const ofTopic = exercisesByTopic(all).find(({ topic }) => topic.id === query.get('topic'));
  const isAsked = (exercise: PlacedExercise): boolean =>
    exercise.chapter.id === query.get('chapter')
      ? !(query.has('core') && exercise.lesson.further)
      : named.includes(exercise.id) || Boolean(ofTopic?.exercises.includes(exercise));
  return {
    chosen: all.filter(isAsked).map(({ id }) => id),
    title: (query.get('title') ?? ofTopic?.topic.name ?? '').slice(0, MAX_TITLE),
  };
}
