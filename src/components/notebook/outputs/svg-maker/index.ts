// The entry of a bundle of its own, compiled as for a server, which runs in a browser and in Node.

import { escapeMarkup, onlyXmlCharacters } from '$lib/escape-markup.ts';
import { hashText } from '$lib/hash.ts';
import { outputText, ruleVerdict } from '$lib/notebook/output-text.ts';
import type { Output, RuleTestOutput } from '$lib/notebook/outputs.ts';
import { wrapText } from '../wrap.ts';
import { drawPanel, type Panel } from './panel.ts';
import { token } from './inline-styles.ts';

const [WIDTH, SIDE_WIDTH, PADDING, LINE] = [560, 340, 14, 20];
const CHARACTER_WIDTH = 7.6;

function paragraph(text: string, width: number, attributes = ''): Panel {
  const lines = wrapText(text, width / CHARACTER_WIDTH).map(
    (line, index) => `<text y="${14 + index * LINE}">${escapeMarkup(line)}</text>`,
  );
  const markup = `<g font-size="14" ${attributes}>${lines.join('')}</g>`;
  return { markup, width, height: lines.length * LINE + 6 };
}

const moved = ({ markup }: Panel, x: number, y: number): string =>
  `<g transform="translate(${x} ${y})">${markup}</g>`;

function column(...panels: Panel[]): Panel {
  return panels.reduce((above, next) => ({
    markup: above.markup + moved(next, 0, above.height),
    width: Math.max(above.width, next.width),
    height: above.height + next.height,
  }));
}

function beside(left: Panel, right: Panel): Panel {
  const x = Math.max(SIDE_WIDTH, left.width) + 2 * PADDING;
  const height = Math.max(left.height, right.height);
  return { markup: left.markup + moved(right, x, 0), width: x + right.width, height };
}

async function ruleTest(output: RuleTestOutput, id: string): Promise<Panel> {
  const { failure } = output;
  const verdict = (width: number, colour: string): Panel =>
    paragraph(ruleVerdict(output), width, `font-weight="600" fill="${token(colour)}"`);
  if (!failure) return verdict(WIDTH, '--done');
  const { answer, rightAnswer, input } = failure;
  const drawings = beside(
    await drawPanel(answer.drawing, SIDE_WIDTH, `${id}a`),
    await drawPanel(rightAnswer.drawing, SIDE_WIDTH, `${id}b`),
  );
  return column(
    verdict(drawings.width, '--rejected'),
    beside(
      paragraph(`Your answer: ${answer.text}`, SIDE_WIDTH),
      paragraph(`A right answer: ${rightAnswer.text}`, SIDE_WIDTH),
    ),
    { ...drawings, height: drawings.height + PADDING },
    ...input.map((line) => paragraph(line, drawings.width, `fill="${token('--ink-soft')}"`)),
  );
}

async function panelOf(output: Output): Promise<Panel | undefined> {
  const id = `s${hashText(JSON.stringify(output)).toString(36)}`;
  if (output.type === 'rule-test') return ruleTest(output, id);
  if (output.type === 'chart' || output.type === 'drawing') return drawPanel(output, WIDTH, id);
  return undefined;
}

/** Undefined for any other kind of output, and for a drawing whose data is damaged. */
export async function svgOf(output: Output): Promise<string | undefined> {
  const panel = await panelOf(output).catch(() => undefined);
  if (!panel) return undefined;
  const [width, height] = [panel.width, panel.height].map((size) => Math.ceil(size) + 2 * PADDING);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${escapeMarkup(token('--font-ui'))}" fill="${token('--ink')}">`,
    `<title>${escapeMarkup(outputText(output))}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${token('--card')}"/>`,
    moved(panel, PADDING, PADDING),
    '</svg>',
  ]
    .map(onlyXmlCharacters)
    .join('');
}
