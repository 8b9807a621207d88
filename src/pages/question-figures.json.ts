import { everyAskable } from '$lib/classroom/items.ts';

/** The figures whose input can be set as a question, so that a lesson need not load the graders to know. */
export function GET(): Response {
  return Response.json([...new Set(everyAskable.flatMap(({ figures }) => Object.keys(figures)))]);
}
