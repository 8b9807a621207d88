import { InputError } from '../../input-error.ts';
import { joinPieces } from '../../long-text.ts';
import { formatNumber, quote } from '../../words.ts';
import { ATTRIBUTE_NAMES, checkEdgeCount, DotGraph, merged, type Attributes } from './dot-graph.ts';
import { dotTokens, type Token } from './dot-tokens.ts';
import { looksLikeLock } from './lock-like.ts';
import type { WarningList } from './warning-list.ts';

type Defaults = Record<'node' | 'edge', Attributes>;

/** One that is named again, under the same parent, carries on with its nodes and its defaults. */
interface Subgraph {
  readonly nodes: Set<string>;
  readonly defaults: Defaults;
  readonly named: Map<string, Subgraph>;
}

/** One end of an edge. A subgraph's nodes are counted at the end of the statement. */
type Operand = readonly string[] | ReadonlySet<string>;

const MAX_DEPTH = 100;
const MAX_SUBGRAPHS = 100_000;
const MAX_MEMBERSHIPS = 2_000_000;
const NO_ATTRIBUTES: Attributes = {};

const newSubgraph = (): Subgraph => ({
  nodes: new Set(),
  defaults: { node: NO_ATTRIBUTES, edge: NO_ATTRIBUTES },
  named: new Map(),
});

const sizeOf = (operand: Operand): number => ('size' in operand ? operand.size : operand.length);

/**
 * The DOT grammar, in one pass. The parsers on npm refuse some valid graphs, such as a subgraph at
 * the end of an edge, and cannot stop early at a limit.
 */
class DotParser {
  readonly graph: DotGraph;
  readonly #tokens: Generator<Token, never, void>;
  readonly #warnings: WarningList;
  /** The subgraphs that are open, outermost first. The graph itself needs no list of nodes. */
  readonly #open: Subgraph[] = [];
  #token: Token;
  #edges = 0;
  #subgraphs = 0;
  #memberships = 0;

  constructor(text: string, warnings: WarningList) {
    this.#warnings = warnings;
    this.#tokens = dotTokens(text);
    this.#token = this.#tokens.next().value;
    const [isStrict, isDirected] = [this.#accept('strict'), this.#accept('digraph')];
    if (!isDirected) this.#expect('graph');
    if (!this.#sees('{')) this.#name();
    this.graph = new DotGraph({ isStrict, isDirected });
    const whole = newSubgraph();
    this.#block(whole, whole.defaults);
    this.#accept(';');
    if (this.#token.kind !== 'end') this.#fail('nothing more after the graph');
  }

  #sees(text: string): boolean {
    const { kind, text: found } = this.#token;
    return kind !== 'string' && found.length === text.length && found.toLowerCase() === text;
  }

  #accept(text: string): boolean {
    const isThere = this.#sees(text);
    if (isThere) this.#token = this.#tokens.next().value;
    return isThere;
  }

  #expect(text: string): void {
    if (!this.#accept(text)) this.#fail(quote(text));
  }

  #fail(wanted: string): never {
    const { kind, text, line } = this.#token;
    const found = kind === 'end' ? 'the text ends' : `found ${quote(text)}`;
    throw new InputError(`Expected ${wanted}, but ${found}.`, line);
  }

  #word(): string {
    const { kind, text } = this.#token;
    if (kind === 'mark' || kind === 'end') this.#fail('a name');
    this.#token = this.#tokens.next().value;
    return text;
  }

  *#addedWords(): Generator<string, void, void> {
    while (this.#accept('+')) yield this.#word();
  }

  #name(): string {
    const first = this.#word();
    return this.#sees('+') ? first + joinPieces(this.#addedWords()) : first;
  }

  #attributes(): Attributes {
    let attributes = NO_ATTRIBUTES;
    while (this.#accept('[')) {
      while (!this.#accept(']')) {
        const { line } = this.#token;
        const name = this.#name();
        this.#expect('=');
        const value = this.#name();
        if (ATTRIBUTE_NAMES.some((known) => known === name))
          attributes = { ...attributes, [name]: value };
        else if (looksLikeLock(name) && value !== '' && value !== 'false') {
          this.#warnings.add(
            () =>
              `Line ${line}: ${quote(name)} is not read. Write keys and locks in a label, as in [label="K"].`,
          );
        }
        if (!this.#accept(',')) this.#accept(';');
      }
    }
    return attributes;
  }

  #block(subgraph: Subgraph, outer: Defaults): void {
    const own = subgraph.defaults;
    const defaults = { node: merged(outer.node, own.node), edge: merged(outer.edge, own.edge) };
    this.#expect('{');
    while (!this.#accept('}')) {
      if (this.#token.kind === 'end') this.#fail(quote('}'));
      const kind = this.#accept('node') ? 'node' : this.#accept('edge') ? 'edge' : undefined;
      if (kind) {
        own[kind] = merged(own[kind], this.#attributes());
        defaults[kind] = merged(defaults[kind], own[kind]);
      } else if (this.#accept('graph')) this.#attributes();
      else if (!this.#accept(';')) this.#statement(subgraph, defaults);
    }
  }

  #subgraph(parent: Subgraph, defaults: Defaults): Operand {
    const { line } = this.#token;
    if (this.#open.length >= MAX_DEPTH) {
      throw new InputError(`Subgraphs can be nested ${MAX_DEPTH} deep at most.`, line);
    }
    if (++this.#subgraphs > MAX_SUBGRAPHS) {
      throw new InputError(
        `This is over the limit of ${formatNumber(MAX_SUBGRAPHS)} subgraphs.`,
        line,
      );
    }
    const name = this.#accept('subgraph') && !this.#sees('{') ? this.#name() : undefined;
    const subgraph = (name === undefined ? undefined : parent.named.get(name)) ?? newSubgraph();
    if (name !== undefined) parent.named.set(name, subgraph);
    this.#open.push(subgraph);
    this.#block(subgraph, defaults);
    this.#open.pop();
    return subgraph.nodes;
  }

  #addToSubgraphs(name: string): void {
    for (
      let depth = this.#open.length - 1;
      depth >= 0 && !this.#open[depth].nodes.has(name);
      depth--
    ) {
      this.#open[depth].nodes.add(name);
      if (++this.#memberships <= MAX_MEMBERSHIPS) continue;
      const limit = formatNumber(MAX_MEMBERSHIPS);
      throw new InputError(
        `The subgraphs are over the limit of ${limit} nodes in all.`,
        this.#token.line,
      );
    }
  }

  #nodeList(defaults: Defaults): Operand {
    const names: string[] = [];
    do {
      const name = this.#name();
      if (this.#accept('=')) {
        this.#name();
        break;
      }
      while (this.#accept(':')) this.#name();
      const node = this.graph.addNode(name, defaults.node);
      this.#addToSubgraphs(node);
      checkEdgeCount(names.push(node), this.#token.line);
    } while (this.#accept(','));
    // A copy has no spare room, which matters in a chain of a million edges.
    return names.slice();
  }

  #statement(parent: Subgraph, defaults: Defaults): void {
    const { line } = this.#token;
    const [arrow, wrongArrow] = this.graph.isDirected ? ['->', '--'] : ['--', '->'];
    const operands: Operand[] = [];
    let ends = 0;
    do {
      const isSubgraph = this.#sees('subgraph') || this.#sees('{');
      const operand = isSubgraph ? this.#subgraph(parent, defaults) : this.#nodeList(defaults);
      operands.push(operand);
      checkEdgeCount((ends += sizeOf(operand) || 1) - 1, line);
    } while (this.#accept(arrow));
    if (this.#sees(wrongArrow)) {
      throw new InputError('Edges are “->” in a digraph, and “--” in a graph.', line);
    }
    const written = this.#attributes();
    if (operands.length > 1) this.#join(operands, written, merged(defaults.edge, written), line);
    else if (Array.isArray(operands[0])) {
      for (const name of operands[0]) this.graph.describeNode(name, written, line);
    }
  }

  #join(operands: Operand[], written: Attributes, withDefaults: Attributes, line: number): void {
    for (let index = 1; index < operands.length; index++) {
      const [sources, targets] = [operands[index - 1], operands[index]];
      checkEdgeCount((this.#edges += sizeOf(sources) * sizeOf(targets)), line);
      if (sizeOf(sources) === 0 || sizeOf(targets) === 0) continue;
      const [tails, heads] = [sources, targets].map((end) =>
        'size' in end ? this.graph.inEdgeOrder(end) : end,
      );
      for (const from of tails) {
        for (const to of heads) this.graph.addEdge(from, to, written, withDefaults);
      }
    }
  }
}

export const parseDot = (text: string, warnings: WarningList): DotGraph =>
  new DotParser(text, warnings).graph;
