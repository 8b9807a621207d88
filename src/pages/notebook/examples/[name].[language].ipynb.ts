import type { APIRoute, GetStaticPaths } from 'astro';
import { getShippedNotebook, getShippedNotebooks } from '$components/notebook/shipped.ts';
import { LANGUAGES } from '$lib/exercise/language.ts';
import type { Language } from '$lib/exercise/program.ts';
import { writeNotebook } from '$lib/notebook/ipynb.ts';

export const getStaticPaths = (async () =>
  (await getShippedNotebooks()).flatMap(({ name }) =>
    LANGUAGES.map((language) => ({ params: { name, language }, props: { name, language } })),
  )) satisfies GetStaticPaths;

export const GET: APIRoute<{ name: string; language: Language }> = async ({ props }) =>
  new Response(await writeNotebook(await getShippedNotebook(props.name, props.language)));
