import { strToU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { BookStore } from '../../src/lib/classroom/book/book-store.ts';
import { newClass, withAnswers, withList } from '../../src/lib/classroom/book/class-record.ts';
import { memoryDatabase } from '../../src/lib/classroom/book/database.ts';
import { identifierFor } from '../../src/lib/classroom/book/identify.ts';
import { NO_NOTES } from '../../src/lib/classroom/book/marked-class.ts';
import { withNote } from '../../src/lib/classroom/book/notes.ts';
import { pairSheet, subjectsOf } from '../../src/lib/classroom/book/pair.ts';
import { sortDrop } from '../../src/lib/classroom/book/sort-drop.ts';
import { updateSheet, viewOf } from '../../src/lib/classroom/book/update-sheet.ts';
import { readClassTable } from '../../src/lib/classroom/class-list.ts';
import { feedbackText } from '../../src/lib/classroom/feedback.ts';
import { gatherUploads } from '../../src/lib/classroom/gather.ts';
import { openListFile } from '../../src/lib/classroom/lists/list-file.ts';
import { markingWith } from '../../src/lib/classroom/mark.ts';
import { totalOf } from '../../src/lib/classroom/total.ts';
import { modelTries, student } from './students.ts';

export const [CUTS, OTHER] = ['cutting-place-cuts', 'cutting-what-melts'];

export const sampleList = (name) => readFileSync(`tests/samples/classes/${name}`);

export const week = (number, more = {}) => ({
  id: `week${number}`,
  title: `Week ${number}`,
  note: '',
  due: `2027-01-${10 + number}`,
  exercises: [CUTS, OTHER],
  ...more,
});

/** Right on the exercises in `does`, and nothing on the others. */
export function handIn(assignment, name, { does = assignment.exercises, date, ...more } = {}) {
  const triesFor = (id, ...rest) => (does.includes(id) ? modelTries(id, ...rest) : []);
  const id = name.toLowerCase().replace(/[^a-z0-9]/g, '') || 'x';
  return student(assignment, name, { id, triesFor, ...more }).handIn(date);
}

export function feedbackFor(assignment, student, titles) {
  const total = totalOf(assignment, student.results);
  return feedbackText(assignment, { name: student.name, student, total, notes: NO_NOTES }, titles);
}

let clock = 1_800_000_000_000;

/** One class, worked on as the page does it. `marked` lists each student that was marked. */
export async function openBook(database = memoryDatabase(), classId = 'c1') {
  const store = new BookStore(database);
  if ((await store.classes()).length === 0) await store.addClass(newClass(classId, '9B', 1));
  const record = async () => (await store.classes()).find(({ id }) => id === classId);
  const marked = [];

  async function mark(assignment, work) {
    marked.push(...work.map(({ name }) => name));
    return markingWith(undefined)(assignment, work);
  }

  async function view({ id }) {
    const identifier = identifierFor(await record());
    await updateSheet({ store, classId, identifier, id, mark });
    const sheet = await store.read(classId, 'sheet', id);
    return viewOf(sheet, pairSheet(identifier, sheet), await store.marked(classId, id));
  }

  return {
    store,
    record,
    marked,
    view,
    async list(content) {
      const file = openListFile(
        'list.csv',
        typeof content === 'string' ? strToU8(content) : content,
      );
      const { students } = readClassTable(file.text);
      await store.changeClass(classId, (old) => withList(old, file, students, ++clock));
    },
    async drop(known, files) {
      const uploads = Object.entries(files).map(([name, text]) => ({ name, bytes: strToU8(text) }));
      const drop = sortDrop(await gatherUploads(uploads), known, known[0], ++clock);
      for (const batch of drop.batches) await store.addBatch(classId, batch);
      return drop;
    },
    /** Each row's name, and its percentage or else its state. */
    async marks(assignment) {
      const { rows } = await view(assignment);
      return rows.map(({ name, total, state }) => [name, total ? total.share * 100 : state]);
    },
    async answer(assignment, row, rowId) {
      const { answerKeys } = identifierFor(await record());
      const keys = row.arrivals.flatMap((each) => answerKeys(assignment.id, each, rowId));
      await store.changeClass(classId, (old) => withAnswers(old, keys, rowId, ++clock));
    },
    async note(assignment, name, change) {
      const row = (await view(assignment)).rows.find((each) => each.name === name);
      await store.changeSheet(classId, assignment.id, (old) =>
        withNote(old, subjectsOf(row), change, ++clock),
      );
    },
  };
}
