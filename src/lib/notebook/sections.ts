import { nameIn } from '../exercise/language.ts';
import type { Language } from '../exercise/program.ts';
import type { Cell, Notebook } from './notebook.ts';

export interface Section {
  readonly id: string;
  readonly source: string;
}

const MARKER = /^(?:\/\/|#) %% *(.*)$/m;
const NAME = /^[a-z][a-z\d-]{0,39}$/;
const PLACE = /^<!-- cell: *(.*?) *-->$/m;

/** Splits an author's program into cells, each of which starts with `// %% name` or `# %% name`. */
export function readSections(program: string): Section[] {
  const [before, ...parts] = program.replaceAll('\r\n', '\n').split(MARKER);
  if (before.trim() || parts.length === 0) throw new Error('It must start with “%% name”.');
  const sections: Section[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const id = parts[at].trim();
    if (!NAME.test(id)) throw new Error(`“${id}” is not a cell’s name, such as “my-rule”.`);
    if (sections.some((other) => other.id === id)) throw new Error(`Two cells are named “${id}”.`);
    sections.push({ id, source: parts[at + 1].trim() });
  }
  return sections;
}

/** `where` names the text that places the cells. */
export function checkSameCells(
  placed: readonly string[],
  sections: readonly Section[],
  where: string,
): void {
  const [wanted, given] = [placed.join(', '), sections.map(({ id }) => id).join(', ')];
  if (wanted !== given) {
    throw new Error(`${where} has the cells [${wanted}], and its program has [${given}].`);
  }
}

/** Names between backticks are written as in JavaScript, and shown as in the reader's language. */
export const spellNames = (language: Language, markdown: string): string =>
  markdown.replace(/`[^`\n]+`/g, (code) => spellCode(language, code));

export const spellCode = (language: Language, code: string): string =>
  code.replace(/\b[a-z]+[A-Z]\w*/g, (name) => nameIn(language, name));

/** Joins a notebook's text, where `<!-- cell: name -->` places each cell, with its program. */
export function joinNotebook(
  language: Language,
  title: string,
  text: string,
  program: string,
): Notebook {
  const sections = readSections(program);
  const parts = `# ${title}\n\n${text.replaceAll('\r\n', '\n').trim()}`.split(PLACE);
  checkSameCells(
    parts.filter((_, at) => at % 2 === 1),
    sections,
    `The notebook “${title}”`,
  );
  const cells = parts.flatMap((part, at): Cell[] => {
    if (at % 2 === 1) return [{ type: 'code', ...sections[(at - 1) / 2], outputs: [] }];
    const source = spellNames(language, part.trim());
    return source ? [{ type: 'markdown', id: `Text-${at / 2 + 1}`, source }] : [];
  });
  return { language, cells, files: {} };
}
