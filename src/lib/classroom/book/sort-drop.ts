// Sorts what one drop held by assignment.
import { exerciseCode } from '../assignment.ts';
import { problemOf, type Gathered, type Origin, type Problem, type Unread } from '../gather.ts';
import type { HandIn } from '../hand-in.ts';
import { questionsKey, type Assignment } from '../model.ts';
import { groupBy } from './class-record.ts';
import { fingerprint, type Arrival, type Sheet } from './sheet.ts';

/** By their arrivals' keys. */
export type HandIns = Readonly<Record<string, HandIn>>;

export interface Batch {
  readonly sheet: Sheet;
  readonly handIns: HandIns;
}

export interface SortedDrop {
  readonly batches: readonly Batch[];
  /** Every file that could not be read, whether or not its student is known. */
  readonly problems: readonly Problem[];
}

const uploadOf = ({ source }: Origin): string => source.split(' › ')[0];

function arrivalFrom(
  { source, platform, mailedBy }: Origin,
  content: unknown,
  now: number,
): Pick<Arrival, 'key' | 'addedAt' | 'source' | 'platform' | 'address'> {
  return {
    key: fingerprint(JSON.stringify([platform?.id, content])),
    addedAt: now,
    source,
    ...(platform && { platform }),
    ...(mailedBy && { address: mailedBy.address.toLowerCase() }),
  };
}

/** `open` is the assignment on show, which takes what says nothing of its own. */
export function sortDrop(
  { received, unread }: Gathered,
  known: readonly Assignment[],
  open: Assignment | undefined,
  now: number,
): SortedDrop {
  const titles = new Map(received.map(({ handIn }) => [handIn.assignment, handIn.title]));
  for (const { id, title } of known) titles.set(id, title);
  const byUpload = groupBy(received, uploadOf);
  const only = (ids: readonly string[]): string | undefined =>
    new Set(ids).size === 1 ? ids[0] : undefined;
  const among = (those: Gathered['received'] = []): string | undefined =>
    only(those.map(({ handIn }) => handIn.assignment));
  const beside = new Map([...byUpload].map(([upload, those]) => [upload, among(those)]));
  const usual = received.length > 0 ? among(received) : undefined;

  // Damage can garble the id, so only one that is known is believed.
  const assignmentOf = (file: Unread): string | undefined =>
    file.assignment && titles.has(file.assignment)
      ? file.assignment
      : (only([...titles].flatMap(([id, title]) => (title === file.title ? id : []))) ??
        (file.assignment && file.title
          ? file.assignment
          : (beside.get(uploadOf(file)) ?? usual ?? open?.id)));

  const placed: { id: string; arrival: Arrival; handIn?: HandIn }[] = received.map((each) => {
    const { handIn } = each;
    const { assignment, name, learner, date, work, isNamesake } = handIn;
    const tried = Object.keys(work).filter((id) => work[id].length > 0);
    const arrival = {
      ...arrivalFrom(each, handIn, now),
      ...{ name, learner, date, questions: questionsKey(handIn) },
      tried: tried.map(exerciseCode).join(' '),
      ...(isNamesake && { isNamesake }),
    };
    return { id: assignment, arrival, handIn };
  });

  // A photo beside a student's hand-in is no damage.
  const senderOf = (file: Origin): string => file.platform?.id ?? file.source;
  const senders = new Set(received.map(senderOf));
  for (const file of unread) {
    const { name = file.platform?.name, learner = '', message, kind } = file;
    const id = assignmentOf(file);
    if (!id || name === undefined || (kind !== 'damaged' && senders.has(senderOf(file)))) continue;
    if (!titles.has(id)) titles.set(id, file.title ?? '');
    const arrival = {
      ...arrivalFrom(file, [name, learner, message], now),
      ...{ name, learner, date: '', questions: '', tried: '', damage: message },
    };
    placed.push({ id, arrival });
  }

  const batches = [...groupBy(placed, ({ id }) => id)].map(([id, those]): Batch => {
    const assignment = known.find((each) => each.id === id);
    const arrivals = new Map(those.map(({ arrival }) => [arrival.key, arrival]));
    return {
      sheet: {
        id,
        title: titles.get(id)?.slice(0, 200) ?? '',
        ...(assignment && { assignment }),
        arrivals: [...arrivals.values()],
        notes: {},
      },
      handIns: Object.fromEntries(
        those.flatMap(({ arrival, handIn }) => (handIn ? [[arrival.key, handIn]] : [])),
      ),
    };
  });
  return { batches, problems: unread.map(problemOf) };
}
