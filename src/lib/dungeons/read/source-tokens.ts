import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import {
  endOfString,
  endOfTemplatePart,
  endOfRegex,
  endOfWord,
  skipBlanks,
} from './scan-source.ts';

const MAX_DEPTH = 100;
const LARGE = 0x7fff;
const CLOSERS: Record<string, string | undefined> = { '{': '}', '[': ']', '(': ')', '`': '}' };
const LONG_MARK = /=>|[=!]==?|[<>]=(?!\s*[{[])|\.\.\.|\?\?|\?\.(?!\d)|\+\+|--/y;
/** After one of these a slash starts a regular expression. After anything else it divides. */
const BEFORE_REGEX = /^([-+*%&|^~?:;,=({[}]|=>|[=!]=+|\?\?|return|case|typeof|else|`|)$/;

/** Stands for a bracket round the whole text. */
export const WHOLE_TEXT = 0;

/**
 * JSON, JavaScript or TypeScript as numbered tokens, with its brackets matched. A token takes six
 * bytes. A parser's tree takes many times that, mostly for data that no dungeon needs.
 */
export class SourceTokens {
  readonly #text: string;
  readonly #starts: Int32Array;
  /** A token's length or, for an opening bracket, minus how many tokens later it is closed. */
  readonly #sizes: Int16Array;
  readonly #largeSizes = new Map<number, number>();
  #count = 1;
  #last = { offset: 0, line: 1 };

  constructor(text: string) {
    this.#text = text;
    this.#starts = new Int32Array(text.length + 2);
    this.#sizes = new Int16Array(text.length + 2);
    const open: number[] = [];
    for (let at = this.#skip(0); at < text.length;) at = this.#skip(this.#read(at, open));
    if (open.length > 0) {
      const bracket = open[open.length - 1];
      const problem = `The text ends too soon: this ${quote(text[this.#starts[bracket]])} is never closed.`;
      throw this.mistake(problem, bracket);
    }
    this.#setSize(WHOLE_TEXT, -this.#count);
    this.#starts[this.#count] = text.length;
    this.#setSize(this.#count, 0);
  }

  /** Empty before the first token and after the last. */
  text(token: number): string {
    if (token <= WHOLE_TEXT || token >= this.#count) return '';
    const start = this.#starts[token];
    const size = this.#sizeOf(token);
    return size <= 1 ? this.#text[start] : this.#text.slice(start, start + size);
  }

  /** The bracket that closes this one. Any other token is its own end. */
  end(token: number): number {
    return token + Math.max(0, -this.#sizeOf(token));
  }

  /** The next token, stepping over all that a bracket holds. */
  after(token: number): number {
    return this.end(token) + 1;
  }

  /** Quickest when tokens are asked for in order. */
  line(token: number): number {
    const offset = this.#starts[token];
    let { offset: at, line } = this.#last.offset <= offset ? this.#last : { offset: 0, line: 1 };
    for (; at < offset; at++) if (this.#text[at] === '\n') line++;
    this.#last = { offset, line };
    return line;
  }

  mistake(problem: string, token: number): InputError {
    return new InputError(
      `This cannot be read as JSON or JavaScript. ${problem}`,
      this.line(token),
    );
  }

  #sizeOf(token: number): number {
    const size = token > this.#count ? 0 : this.#sizes[token];
    return size === LARGE ? (this.#largeSizes.get(token) ?? 0) : size;
  }

  #setSize(token: number, size: number): void {
    const fits = Math.abs(size) < LARGE;
    this.#sizes[token] = fits ? size : LARGE;
    if (!fits) this.#largeSizes.set(token, size);
  }

  #skip(from: number): number {
    const at = skipBlanks(this.#text, from);
    if (!this.#text.startsWith('/*', at)) return at;
    this.#starts[this.#count] = at;
    throw this.mistake('This comment is never closed.', this.#count);
  }

  /** Adds a token, and returns where it ends. */
  #read(at: number, open: number[]): number {
    const token = this.#count++;
    const first = this.#text[at];
    this.#starts[token] = at;
    this.#sizes[token] = 1;
    if (first === '}' || first === ']' || first === ')') return this.#close(token, open);
    if (first === '{' || first === '[' || first === '(' || first === '`') {
      if (open.push(token) > MAX_DEPTH) {
        throw new InputError('The brackets are nested too deeply to read.', this.line(token));
      }
      return first === '`' ? this.#continueTemplate(at + 1, open) : at + 1;
    }
    const end = this.#endOfPlain(token, at);
    this.#setSize(token, end - at);
    return end;
  }

  #endOfPlain(token: number, at: number): number {
    const [text, first] = [this.#text, this.#text[at]];
    if (first === ',' || first === ':') return at + 1;
    if (first === '"' || first === "'") {
      const end = endOfString(text, at);
      if (end === undefined) throw this.mistake('This quotation is never closed.', token);
      return end;
    }
    if (first === '/' && BEFORE_REGEX.test(this.text(token - 1))) {
      const end = endOfRegex(text, at);
      if (end === undefined) throw this.mistake('This “/” makes no sense here.', token);
      return end;
    }
    const wordEnd = endOfWord(text, at);
    if (wordEnd > at) return wordEnd;
    LONG_MARK.lastIndex = at;
    return LONG_MARK.test(text) ? LONG_MARK.lastIndex : at + 1;
  }

  #close(token: number, open: number[]): number {
    const at = this.#starts[token];
    const partner = open.at(-1);
    const found = quote(this.#text[at]);
    if (partner === undefined) throw this.mistake(`This ${found} closes nothing.`, token);
    const opener = this.#text[this.#starts[partner]];
    if (CLOSERS[opener] !== this.#text[at]) {
      const problem = `This ${found} does not match the ${quote(opener)} on line ${this.line(partner)}.`;
      throw this.mistake(problem, token);
    }
    if (opener === '`') return this.#continueTemplate(at + 1, open);
    open.pop();
    this.#setSize(partner, partner - token);
    return at + 1;
  }

  /** A template ends up as one token. The code in it is read only to find where it stops. */
  #continueTemplate(from: number, open: number[]): number {
    const template = open[open.length - 1];
    const end = endOfTemplatePart(this.#text, from);
    if (end === undefined) throw this.mistake('This quotation is never closed.', template);
    this.#count = template + 1;
    if (this.#text[end - 1] === '`') {
      open.pop();
      this.#setSize(template, end - this.#starts[template]);
    }
    return end;
  }
}
