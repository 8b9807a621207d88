import { offersFor, offersOn, type Offer } from '$lib/classroom/questions/define.ts';
import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
import { InputError } from '$lib/input-error.ts';
import { unpackToken } from '$lib/token.ts';
import { recallDraft } from '../teacher/stored-draft.ts';
import { loadAskables } from './load-question.ts';

export interface QuestionSource {
  readonly offers: readonly Offer[];
  /** The question of the draft that is being changed. */
  readonly edited?: OwnQuestion;
}

/** `#<figure>=<token>` is a figure's own link, and `#edit=<id>` is a question of the draft. */
export async function readSource(fragment: string): Promise<QuestionSource> {
  const [, name, value] = /^#([\w-]+)=(.*)$/.exec(fragment) ?? [];
  if (!name) return { offers: [] };
  if (name !== 'edit') {
    const state = unpackToken(value, 'This link');
    return { offers: offersFor(await loadAskables(name), name, state) };
  }
  const edited = recallDraft()?.questions.find(({ id }) => id === value);
  if (!edited)
    throw new InputError('That question is no longer in the homework that you are making.');
  const { on } = edited;
  return { edited, offers: on ? offersOn(await loadAskables(on.exercise), on) : [] };
}
