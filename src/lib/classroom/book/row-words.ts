import { quote } from '../../words.ts';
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

export const startedUnder = (name: string): string => `Started under the name ${quote(name)}`;

/** Each row's name by its id, with an id or a number after it where two rows have one name. */
export function rowLabels(rows: readonly Named[]): Map<string, string> {
  const labels = new Map<string, string>();
  for (const namesakes of groupBy(rows, ({ name }) => name).values()) {
    const [onList, others] = [true, false].map((isListed) =>
      namesakes.filter(({ listed }) => Boolean(listed) === isListed),
    );
    for (const row of namesakes) {
      const { id, name, listed } = row;
      const alike = listed ? onList : others;
      const number = `${listed || onList.length === 0 ? '' : 'hand-in '}${alike.indexOf(row) + 1}`;
      const detail =
        listed && (idOfKind(listed, 'email') ?? lastingId(listed) ?? idOfKind(listed, 'moodle'));
      labels.set(id, alike.length === 1 ? name : `${name} (${detail ?? number})`);
    }
  }
  return labels;
}
