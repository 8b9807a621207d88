import { draftSchema, type AssignmentDraft } from '$lib/classroom/setting/draft.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';

const KEY = 'draft-assignment';

export const recallDraft = (): AssignmentDraft | undefined => recall(KEY, draftSchema);
export const rememberDraft = (draft: AssignmentDraft): void => remember(KEY, draft);
export const forgetDraft = (): void => browserStore.remove(KEY);
