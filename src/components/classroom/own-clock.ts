import { knownZone, momentAt, type Moment } from '$lib/classroom/deadline.ts';

export const ownZone = (): string =>
  knownZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC');

export const now = (): Required<Moment> => momentAt(Date.now(), ownZone());
