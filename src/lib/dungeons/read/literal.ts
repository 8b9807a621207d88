import { quote } from '../../words.ts';
import { endOfValue, standsAlone, unwrap } from './expressions.ts';
import { nameOf, plainValueOf, type PlainValue } from './plain-value.ts';
import { WHOLE_TEXT, type SourceTokens } from './source-tokens.ts';

export interface Field {
  /** Undefined for `...spread` and `[computed]`, which only running the code could name. */
  readonly name: string | undefined;
  /** The name as it stands in the text, for its line. */
  readonly key: Literal;
  readonly value: Literal;
}

/** Printed examples leave things out with these. */
export const isEllipsis = (text: string): boolean => text === '…' || text === '...';

/**
 * A value as it was written. Unlike a real object, it keeps its lines, order and repeated keys.
 * What it holds is read only when asked for, so a field that nobody wants costs nothing.
 */
export class Literal {
  readonly kind: 'object' | 'list' | 'plain' | 'code';
  /** Undefined unless it is plain. */
  readonly value: PlainValue | undefined;
  readonly token: number;
  readonly #tokens: SourceTokens;

  constructor(tokens: SourceTokens, first: number, isCode = false) {
    this.#tokens = tokens;
    this.token = isCode ? first : unwrap(tokens, first);
    const text = tokens.text(this.token);
    if (isCode) this.kind = 'code';
    else if (text === '{' || first === WHOLE_TEXT) this.kind = 'object';
    else if (text === '[') this.kind = 'list';
    else {
      const value = plainValueOf(text === '-' ? tokens.text(this.token + 1) : text);
      this.value = text === '-' && value !== undefined ? -Number(value) : value;
      this.kind = this.value === undefined ? 'code' : 'plain';
    }
  }

  get line(): number {
    return this.#tokens.line(Math.max(1, this.token));
  }

  /** Rooms and keys may be numbered as well as named. */
  get name(): string | undefined {
    const { value } = this;
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  }

  get isNothing(): boolean {
    return this.value === null || this.value === false || this.value === '';
  }

  get isEmpty(): boolean {
    return this.#tokens.end(this.token) === this.token + 1;
  }

  /** What a list holds. Anything else counts as a list of itself alone. */
  *items(): Generator<Literal, void, void> {
    if (this.kind !== 'list') return yield this;
    const close = this.#tokens.end(this.token);
    for (let at = this.token + 1; at < close; at++) {
      const first = at;
      at = endOfValue(this.#tokens, first, close);
      if (at > first && !this.#isGap(first, close)) yield this.#valueAt(first);
    }
  }

  *fields(): Generator<Field, void, void> {
    if (this.kind !== 'object') return;
    const tokens = this.#tokens;
    const close = tokens.end(this.token);
    for (let at = this.token + 1; at < close; at++) {
      if (this.#isGap(at, close)) {
        at++;
        continue;
      }
      const key = new Literal(tokens, at, true);
      const name = nameOf(tokens.text(at));
      const colon = tokens.after(at);
      if (tokens.text(colon) === ':') {
        at = endOfValue(tokens, colon + 1, close);
        if (at === colon + 1) throw tokens.mistake('A value is missing after this colon.', colon);
        yield { name, key, value: this.#valueAt(colon + 1) };
      } else {
        this.#checkIsCode(at);
        at = endOfValue(tokens, at, close);
        yield { name, key, value: key };
      }
    }
  }

  /** Of two fields with one name the last counts, as it does in JavaScript. */
  field(wanted: string): Literal | undefined {
    let found: Literal | undefined;
    for (const { name, value } of this.fields()) if (name === wanted) found = value;
    return found;
  }

  #valueAt(first: number): Literal {
    return new Literal(this.#tokens, first, !standsAlone(this.#tokens, first));
  }

  #isGap(at: number, close: number): boolean {
    return (
      isEllipsis(this.#tokens.text(at)) && (at + 1 === close || this.#tokens.text(at + 1) === ',')
    );
  }

  /** A field with no colon must be a method, a spread, or a variable that gives its own name. */
  #checkIsCode(at: number): void {
    const tokens = this.#tokens;
    const [text, next] = [tokens.text(at), tokens.text(tokens.after(at))];
    if (/^(\.\.\.|\*|async|get|set)$/.test(text) || next === '(' || next === '<') return;
    const name = nameOf(text);
    if (name === text && /^[,}]?$/.test(next)) return;
    const problem =
      name === undefined
        ? `Expected a name, but found ${quote(text)}.`
        : `Expected a colon after ${quote(name)}.`;
    throw tokens.mistake(problem, at);
  }
}
