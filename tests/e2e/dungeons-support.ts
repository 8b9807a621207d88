import { dungeonOf, room } from '../lib/dungeons/support.ts';
import { button } from './support.ts';

export const sentenceOf = (figure) => figure.locator('.narration [aria-live]');
export const sliderOf = (figure) => figure.getByRole('slider', { name: 'Step', exact: true });

/** The dungeon on show, read from the description that a screen reader is given. */
export async function dungeonIn(root, start) {
  const label = await root
    .locator('svg[aria-label^="A floor plan"]')
    .first()
    .getAttribute('aria-label');
  const listAfter = (lead, facts) =>
    new RegExp(`${lead} ([^;]+)`).exec(facts)?.[1].split(/, | and | or /) ?? [];
  const rooms = [...label.matchAll(/(\w+): ([^.]+)\./g)].map(([, name, facts]) =>
    room(name, listAfter('leads to', facts), {
      keys: listAfter('holds', facts),
      locked: listAfter('needs', facts),
    }),
  );
  return { ...dungeonOf(...rooms), start: start.exec(await root.textContent())[1] };
}

export async function typeDungeon(figure, text, opener = 'Your own input') {
  await button(figure, opener).click();
  await figure.getByRole('textbox', { name: 'Your dungeon' }).fill(text);
  await button(figure, 'Use this').click();
}
