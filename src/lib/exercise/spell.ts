import { nameIn } from './language.ts';
import type { Language } from './program.ts';
import { questionIn } from './question.ts';

const PYTHON_WORDS: Readonly<Record<string, string>> = {
  null: 'None',
  undefined: 'None',
  true: 'True',
  false: 'False',
};

function spell(value: unknown, language: Language): string {
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, language)).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const fields = Object.entries(value).map(
      ([key, item]) => `${JSON.stringify(key)}: ${spell(item, language)}`,
    );
    return `{${fields.join(', ')}}`;
  }
  const text = String(JSON.stringify(value));
  return (language === 'python' && PYTHON_WORDS[text]) || text;
}

/** An argument of a call: a counted question by its name, and any other as `quote` writes it. */
export function quoteArgument(
  argument: unknown,
  language: Language,
  quote: (value: unknown) => string,
): string {
  const question = questionIn(argument);
  return question ? nameIn(language, question.name) : quote(argument);
}

/** Plain JSON as the language writes it, cut short if it is long. */
export function quoteValue(value: unknown, language: Language, limit = 400): string {
  const text = spell(value, language);
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}
