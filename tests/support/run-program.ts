import { afterAll, expect } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';
import { LANGUAGES, nameIn } from '../../src/lib/exercise/language.ts';

afterAll(endNodeInterpreter);

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Runs a program in each language's real interpreter, on each case's `args`. */
export async function expectAnswers({ functionName, sources }, cases, tidy = (answer) => answer) {
  for (const language of LANGUAGES) {
    expect(sources[language]).toContain(` ${nameIn(language, functionName)}(`);
    const calls = cases.map(({ args }) => args);
    const { answers, fault } = await runInNode({
      language,
      source: sources[language],
      functionName,
      calls,
    });
    expect(fault, language).toBeUndefined();
    expect(
      answers.map((answer) => tidy(answer ?? null)),
      language,
    ).toEqual(plain(cases.map(({ answer }) => answer)));
  }
}

/** Each run is a listing with the library's steps and result. The runs light every labelled line, and no step lights none. */
export async function expectListing(runs, tidy) {
  const [{ listing }] = runs;
  const labels = new Set(runs.flatMap(({ steps }) => steps.map(({ label }) => label)));
  expect([...labels].sort()).toEqual(Object.keys(listing.lines.pseudocode).sort());
  const cases = runs.map(({ listing, result }) => ({ args: listing.args(), answer: result }));
  await expectAnswers(listing, cases, tidy);
}
