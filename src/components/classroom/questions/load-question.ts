import { askablesIn, defineQuestion, type Askables } from '$lib/classroom/questions/define.ts';
import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
import { revisionOf } from '$lib/exercise/revision.ts';
import { InputError } from '$lib/input-error.ts';
import type { StepView } from '../../exercise/host.ts';
import { readView } from '../../exercise/read-view.ts';
import { loadView } from '../../embed/views.ts';

export type QuestionView = StepView<unknown, unknown>;

const files = import.meta.glob<object>('../../../lib/*/questions.ts');
const boards = new Map<string, Promise<QuestionView>>();

/** Those of the chapter that this figure or exercise is in. */
export async function loadAskables(id: string): Promise<Askables> {
  const paths = Object.keys(files).filter((path) => id.startsWith(`${path.split('/').at(-2)}-`));
  return (await Promise.all(paths.map((path) => files[path]()))).flatMap(askablesIn);
}

async function loadBoard(exercise: string, revision: number): Promise<QuestionView> {
  const latest = await readView(await loadView(exercise));
  const earlier = await latest.earlier?.[revision]?.();
  return (earlier ? await readView(earlier.default) : latest) as QuestionView;
}

/** The board of a question's exercise, with a definition on the teacher's input. */
export async function loadQuestion(question: OwnQuestion): Promise<QuestionView> {
  const exercise = question.on?.exercise ?? '';
  const { revision, ...definition } = defineQuestion(await loadAskables(exercise), question);
  const board = boards.get(exercise) ?? loadBoard(exercise, revisionOf({ revision }));
  boards.set(exercise, board);
  return { ...(await board), definition };
}

export const whyNotLoaded = (error: unknown): string =>
  error instanceof InputError ? error.message : 'This question cannot be shown.';
