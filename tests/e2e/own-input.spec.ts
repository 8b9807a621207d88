import { kitOf } from '../../src/lib/layering/deck.ts';
import { packToken } from '../../src/lib/token.ts';
import { useLevel } from './cutting-support.ts';
import { button, copiedLink, editorButton, expect, fieldOf, open, test } from './support.ts';

test('the judge keeps a shared puzzle’s own patterns under typed sequences', async ({ page }) => {
  const deck = kitOf(12).shapes.slice(8, 11);
  const linkTo = (stacks) => `#layering-judge=${packToken({ input: { deck, stacks }, step: 0 })}`;
  const judge = await open(
    page,
    `embed/layering-judge/${linkTo([
      [0, 1],
      [1, 0],
    ])}`,
    'layering-judge',
  );
  await editorButton(judge).click();
  await expect(fieldOf(judge)).toHaveValue('0 1\n1 0');
  await fieldOf(judge).fill('0 2\n2 3');
  await button(judge, 'Use this').click();
  await expect(judge).toContainText('There is no pattern “3”. Use 0 to 2');
  await fieldOf(judge).fill('0 2\n2 0');
  await button(judge, 'Use this').click();
  await judge.getByRole('slider', { name: 'Step' }).press('Home');
  await expect
    .poll(() => copiedLink(judge))
    .toContain(
      linkTo([
        [0, 2],
        [2, 0],
      ]),
    );
});

test('a figure names a line that it skipped, and says what became of times', async ({ page }) => {
  const figure = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  await useLevel(figure, 'Hall\n9:00 10:00');
  await expect(figure).toContainText(
    'Line 1, “Hall”, was skipped as a title. This figure counts minutes',
  );
});
