import { groupBy, idOfKind, lastingId, type Student } from './class-record.ts';
import type { RowState } from './marked-class.ts';

interface Named {
  readonly id: string;
  readonly name: string;
  readonly listed?: Student;
}

/** For a row that has no mark. */
export const STATE_WORDS: Readonly<Record<RowState, string>> = {
  'handed-in': 'not marked',
  damaged: 'damaged',
  unpaired: 'not paired',
  missing: 'not handed in',
};

/** Each row's name by its id, with an id or a number after it where two rows have one name. */
export function rowLabels(rows: readonly Named[]): Map<string, string> {
  const labels = new Map<string, string>();
  for (const namesakes of groupBy(rows, ({ name }) => name).values()) {
    const hasListed = namesakes.some(({ listed }) => listed);
    const others = namesakes.filter(({ listed }) => Boolean(listed) === hasListed);
    for (const row of namesakes) {
      const { id, name, listed } = row;
      const isPlain = others.length === 1 || !others.includes(row);
      const detail =
        listed && (idOfKind(listed, 'email') ?? lastingId(listed) ?? idOfKind(listed, 'moodle'));
      labels.set(id, isPlain ? name : `${name} (${detail ?? others.indexOf(row) + 1})`);
    }
  }
  return labels;
}
