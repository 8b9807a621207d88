import { getChapters, getGlossary } from '$components/site/course.ts';
import { aliasesOf } from '$lib/search/aliases.ts';

export async function GET(): Promise<Response> {
  const terms = (await getGlossary()).map(({ term }) => term);
  const given = (await getChapters()).flatMap(({ data }) => Object.entries(data.aliases));
  return Response.json(aliasesOf(terms, given));
}
