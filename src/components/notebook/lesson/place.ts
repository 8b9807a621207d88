/** Where a cell stands in its lesson, and what the lesson says of it. */
export interface CellPlace {
  readonly id: string;
  readonly title: string;
  readonly keptAs: string;
  readonly section: HTMLElement;
}

export function placeOf(section: HTMLElement): CellPlace {
  const { cell: id = '', keptAs = '' } = section.dataset;
  return { id, title: section.getAttribute('aria-label') ?? '', keptAs, section };
}

const MARKS: Readonly<Record<string, readonly [string, string]>> = {
  EM: ['_', '_'],
  STRONG: ['**', '**'],
  P: ['', '\n\n'],
  LI: ['- ', '\n'],
};

export const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<$]/g, '\\$&');

function markdownOf(node: Node): string {
  const text = node.textContent ?? '';
  if (!(node instanceof HTMLElement)) return escapeMarkdown(text.replace(/\s+/g, ' '));
  if (node.hidden || node.hasAttribute('popover')) return '';
  if (node.tagName === 'CODE') return `\`${text}\``;
  const [before, after] = MARKS[node.tagName] ?? ['', ''];
  return before + [...node.childNodes].map(markdownOf).join('') + after;
}

/** A cell's title and question, as the text that stands above it in a notebook. */
export function introductionOf({ title, section }: CellPlace): string {
  const question = section.querySelector('.cell-question');
  const text = question ? markdownOf(question).replace(/^ +/gm, '') : '';
  return `## ${escapeMarkdown(title)}\n\n${text}`.trim();
}
