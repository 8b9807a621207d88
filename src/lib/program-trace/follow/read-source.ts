// Reads JavaScript or Python loosely, only to see which numbers are used together: `xs[i]` makes
// `i` an index of `xs`, and `c = s.end` makes `c` whatever an `end` is. It never fails.
import type { Language } from '../../exercise/program.ts';
import { DISTANCE, inside, Links, type Term } from './links.ts';
import { find, isName, namesIn, split, tokenise, type Token } from './tokens.ts';

type Tokens = readonly Token[];
type Found = Term | undefined;

const words = (text: string): string[] => text.split(' ');
const DECLARING = words('const let var');
const SEPARATORS = words('if elif else while return yield and or not && || ?? ? : ! new ...');
const COMPARISONS = words('< > <= >= == === != !==');
const TAKES_ITEM = words('push append appendleft unshift add includes has remove discard delete');
const GIVES_ITEM = words('pop popleft shift at get find findLast');
const GIVES_INDEX = words('index indexOf lastIndexOf findIndex findLastIndex');
const TAKES_INDEX = words('at get pop set setdefault insert splice slice');
const COPIES = words('sorted reversed list tuple set deque Set from int floor Number');
const KEEPS_ITEMS = words('slice filter sort toSorted reverse concat copy values fill extend');
const MAX_DEPTH = 200;

class SourceReader {
  readonly links = new Links();
  #linesRun: ReadonlySet<number>;
  /** The function being read. In Python it is just the latest one. */
  #inFunction: Found;
  #made = 0;
  #depth = 0;

  constructor(linesRun: ReadonlySet<number>) {
    this.#linesRun = linesRun;
  }

  #fresh(step: string, ...terms: Found[]): Term {
    const made = `(${this.#made++})`;
    for (const term of terms) this.links.link(`${made} ${step}`, term, DISTANCE.subscript);
    return made;
  }

  #declare(tokens: Tokens): void {
    for (const { text, line } of namesIn(tokens)) this.links.declare(text, line);
  }

  /** The parts of `a, b` or `[a, b]`. */
  #parts(tokens: Tokens): Token[][] {
    const bare = tokens.filter(({ text }) => !DECLARING.includes(text));
    const isWrapped = bare.length === 1 && '(['.includes(bare[0].text);
    const parts = split(isWrapped ? (bare[0].inside ?? []) : bare, ',');
    return parts.length > 1 ? parts : [bare];
  }

  #function(made: Term, parameters: Tokens): Term {
    split(parameters, ',').forEach((parameter, at) => {
      const [name] = split(parameter, ':', '=');
      this.#declare(name);
      this.links.link(`${made} parameter${at}`, this.read(name), DISTANCE.subscript);
    });
    return made;
  }

  #loop(target: Tokens, over: Tokens): void {
    this.#declare(target);
    const targets = this.#parts(target);
    const [callee, call] = [over.at(-2)?.text, over.at(-1)?.inside ?? []];
    let sources: Found[];
    if (callee === 'zip') sources = split(call, ',').map((each) => inside(this.read(each), 'item'));
    else if (targets.length === 2 && words('enumerate entries items').includes(callee ?? '')) {
      const list = this.read(call.length > 0 ? split(call, ',')[0] : over.slice(0, -3));
      sources = [inside(list, 'index'), inside(list, 'item')];
    } else return this.links.link(this.read(target), inside(this.read(over), 'item'));
    targets.forEach((each, at) => this.links.link(this.read(each), sources[at]));
  }

  #for(before: Tokens, after: Tokens): Found {
    const header = after[0]?.inside;
    if (header && after[1]?.text !== 'in') {
      const at = find(header, 'of', 'in');
      if (at < 0 || find(header, ';') >= 0) this.read(header);
      else if (header[at].text === 'of') this.#loop(header.slice(0, at), header.slice(at + 1));
      else {
        this.#declare(header.slice(0, at));
        const list = this.read(header.slice(at + 1));
        this.links.link(this.read(header.slice(0, at)), inside(list, 'index'));
      }
      this.read(before);
      return void this.read(after.slice(1));
    }
    const at = find(after, 'in');
    const [over] = split(after.slice(at + 1), ':', 'if', 'for');
    this.#loop(after.slice(0, at), over);
    this.read(after.slice(at + 1 + over.length));
    return this.#fresh('item', this.read(before));
  }

  #assign(left: Tokens, right: Tokens): Found {
    if (DECLARING.includes(left[0]?.text)) this.#declare(split(left.slice(1), ':')[0]);
    // `let i = 0, j = 1` is two statements.
    const comma = find(right, ',');
    if (DECLARING.includes(left[0]?.text) && comma >= 0) {
      this.read([left[0], ...right.slice(comma + 1)]);
      return this.#assign(left, right.slice(0, comma));
    }
    const [targets, values] = [this.#parts(left), this.#parts(right)];
    const isPairwise = targets.length > 1 && targets.length === values.length;
    if (!isPairwise) this.links.link(this.read(left), this.read(right));
    else targets.forEach((each, at) => this.links.link(this.read(each), this.read(values[at])));
  }

  #call(name: Token, owner: Found, tokens: Tokens): Found {
    const { text } = name;
    const args = split(tokens, ',').map((each) => this.read(each));
    const [first] = args;
    const [item, index] = [inside(owner, 'item'), inside(owner, 'index')];
    if (text === 'len') return inside(first, 'index');
    if (text === 'range') return this.#fresh('item', ...args.slice(0, 2));
    if (text === 'min' || text === 'max') {
      if (args.length === 1 || find(tokens, '=') >= 0) return inside(first, 'item');
      for (const other of args) this.links.link(first, other);
      return args.find(Boolean);
    }
    if (COPIES.includes(text) && (!owner || args.length === 1)) return first;
    if (!owner) {
      // A built-in such as `abs` is given all sorts, which says nothing about any of them.
      if (!this.links.isDeclared(text)) return undefined;
      const callee = this.links.termFor(text, name.line);
      args.forEach((each, at) => this.links.link(`${callee} parameter${at}`, each));
      return `${callee} result`;
    }
    if (TAKES_INDEX.includes(text)) this.links.link(index, first, DISTANCE.subscript);
    if ([...TAKES_ITEM, ...GIVES_INDEX].includes(text)) this.links.link(item, first);
    if (text === 'insert' || text === 'set') this.links.link(item, args[1]);
    // Whatever it was given may be a callback.
    const takesTwo = words('sort toSorted reduce').includes(text);
    this.links.link(inside(first, 'parameter0'), item, DISTANCE.subscript);
    this.links.link(inside(first, 'parameter1'), takesTwo ? item : index, DISTANCE.subscript);
    if (text === 'map') return this.#fresh('item', inside(first, 'result'));
    if (text === 'flat') return this.#fresh('item', inside(item, 'item'));
    if (text === 'keys') return this.#fresh('item', index);
    if (GIVES_ITEM.includes(text)) return item;
    if (GIVES_INDEX.includes(text)) return index;
    return KEEPS_ITEMS.includes(text) ? owner : undefined;
  }

  #brackets({ text, inside: tokens = [] }: Token): Found {
    const entries = split(tokens, ',', ';').filter((entry) => entry.length > 0);
    const isRecord = entries.every((entry) => entry.length === 1 || entry[1].text === ':');
    if (text === '{' && isRecord && find(tokens, 'for') < 0) {
      for (const entry of entries) {
        const value = this.read(entry.slice(entry.length > 1 ? 2 : 0));
        this.links.link(`.${entry[0].text.replace(/\W/g, '')}`, value);
      }
      return undefined;
    }
    const term = this.read(tokens);
    const isList = find(tokens, ',', 'for', '...') >= 0;
    return text === '[' && !isList ? this.#fresh('item', term) : term;
  }

  /** A name or a bracket, and then its fields, subscripts and calls. */
  #chain(tokens: Tokens): Found {
    let term: Found;
    for (let at = 0; at < tokens.length; at++) {
      const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
      const isMember = before?.text === '.';
      if (isName(token) && after?.text === '(') {
        term = this.#call(token, isMember ? term : undefined, tokens[++at].inside ?? []);
      } else if (isName(token)) {
        if (!isMember) term = this.links.termFor(token.text, token.line);
        else term = token.text === 'length' ? inside(term, 'index') : `.${token.text}`;
      } else if (token.text === '[' && before && token.inside) {
        const field = /^["'](\w+)["']$/.exec(token.inside[0]?.text ?? '');
        const bounds = split(token.inside, ':').map((each) => this.read(each));
        for (const each of bounds) this.links.link(inside(term, 'index'), each, DISTANCE.subscript);
        if (field) term = `.${field[1]}`;
        else if (bounds.length === 1) term = inside(term, 'item');
      } else if (token.inside) term = this.#brackets(token);
    }
    return term;
  }

  #expression(tokens: Tokens): Found {
    const each = (...signs: string[]): Found[] | undefined =>
      find(tokens, ...signs) < 0 ? undefined : split(tokens, ...signs).map((of) => this.read(of));
    const listed = each(',');
    if (listed) {
      const items = split(tokens, ',').map(([first], at) =>
        first?.text === '...' ? inside(listed[at], 'item') : listed[at],
      );
      return this.#fresh('item', ...items);
    }
    const choices = each(...SEPARATORS);
    if (choices) return choices.find(Boolean);
    const compared = each(...COMPARISONS);
    compared?.forEach((term, at) => this.links.link(compared[at - 1], term, DISTANCE.comparison));
    const member = compared ? undefined : each('in');
    if (member) this.links.link(member[0], inside(member[1], 'item'));
    if (compared || member || each('*', '/', '%', '+=', '-=')) return undefined;
    // One more or less than a position is a position, but the gap between two is not.
    const added = each('+', '-')?.filter(Boolean);
    if (!added) return this.#chain(tokens);
    return added.length === 1 ? added[0] : undefined;
  }

  #statement(tokens: Tokens): Found {
    const statements = split(tokens, ';');
    if (statements.length > 1) {
      const { doubt } = this.links;
      for (const statement of statements) {
        this.links.doubt = this.#linesRun.has(statement[0]?.line) ? 0 : DISTANCE.neverRan;
        this.read(statement);
      }
      this.links.doubt = doubt;
      return undefined;
    }
    const returns = find(tokens, 'return');
    for (const { text } of namesIn(returns < 0 ? [] : tokens.slice(returns))) {
      this.links.returned.add(text);
    }
    if (returns === 0)
      return void this.links.link(inside(this.#inFunction, 'result'), this.read(tokens.slice(1)));
    const loop = find(tokens, 'for');
    const at = find(tokens, 'def', 'function', 'lambda', '=>', '=');
    const isLoopFirst = loop >= 0 && (at < 0 || loop < at);
    if (isLoopFirst) return this.#for(tokens.slice(0, loop), tokens.slice(loop + 1));
    if (at < 0) return this.#expression(tokens);
    const [left, { text, line }, right] = [tokens.slice(0, at), tokens[at], tokens.slice(at + 1)];
    if (text === '=') return this.#assign(left, right);
    if (text === '=>' || text === 'lambda') {
      const [head, body = []] = text === '=>' ? [left, right] : split(right, ':');
      const made = this.#fresh('result', this.read(body));
      return this.#function(made, head[0]?.inside ?? head);
    }
    const made = isName(right[0]) ? this.links.termFor(right[0].text, line) : this.#fresh('result');
    if (isName(right[0])) this.links.declare(right[0].text, 0);
    const parameters = find(right, '(');
    const outer = this.#inFunction;
    this.#inFunction = made;
    this.read(right.slice(parameters + 1));
    if (text === 'function') this.#inFunction = outer;
    return this.#function(made, right[parameters]?.inside ?? []);
  }

  read(tokens: Tokens): Found {
    if (tokens.length === 0 || this.#depth > MAX_DEPTH) return undefined;
    this.#depth++;
    const term = this.#statement(tokens);
    this.#depth--;
    return term;
  }
}

export function readSource(
  source: string,
  language: Language,
  linesRun: ReadonlySet<number>,
): Links {
  const tokens = tokenise(source, language);
  const reader = new SourceReader(linesRun);
  // The first reading finds the declarations, which the second needs before it meets them.
  reader.read(tokens);
  reader.links.forgetLinks();
  reader.read(tokens);
  return reader.links;
}
