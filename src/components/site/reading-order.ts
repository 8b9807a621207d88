/** The part of a lesson's entry that says where it stands. Its id is `<chapter>/<name>`, or the chapter's alone. */
export interface Ordered {
  readonly id: string;
  readonly data: { readonly needs: readonly string[] };
}

export const lessonIdIn = (chapter: string, name: string): string =>
  name === 'index' ? chapter : `${chapter}/${name}`;

/** All that a lesson needs, and all that those need, in the order of `lessons`. */
export function readFirst<Lesson extends Ordered>(
  lesson: Lesson,
  lessons: readonly Lesson[],
): Lesson[] {
  const earlier = lessons.slice(
    0,
    Math.max(
      0,
      lessons.findIndex(({ id }) => id === lesson.id),
    ),
  );
  const needed = lesson.data.needs.flatMap((name) => {
    const found = earlier.find(({ id }) => id === lessonIdIn(lesson.id.split('/')[0], name));
    if (found) return [found, ...readFirst(found, earlier)];
    throw new Error(`${lesson.id} needs “${name}”, which is no earlier lesson of its chapter.`);
  });
  return earlier.filter((each) => needed.includes(each));
}
