import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import { checkRoomCount } from '../check-setup.ts';
import { dotTokens, type Token } from './dot-tokens.ts';

/** The only attributes that mean anything to a dungeon. */
export interface Attributes {
  label?: string;
  cell?: string;
}

export interface DotGraph {
  readonly nodes: Map<string, Attributes>;
  readonly edges: { from: string; to: string; label?: string }[];
}

type Defaults = Record<'node' | 'edge', Attributes>;

const MAX_DEPTH = 100;
const MAX_EDGES = 1_000_000;

/**
 * The DOT grammar, in one pass. The parsers on npm refuse some valid graphs, such as a subgraph at
 * the end of an edge, and cannot stop early at a limit.
 */
class DotReader {
  readonly graph: DotGraph = { nodes: new Map(), edges: [] };
  readonly #tokens: Generator<Token, never, void>;
  readonly #labelled = new Map<string, string>();
  #token: Token;
  #isDirected = true;

  constructor(text: string) {
    this.#tokens = dotTokens(text);
    this.#token = this.#tokens.next().value;
    this.#accept('strict');
    this.#isDirected = this.#accept('digraph');
    if (!this.#isDirected) this.#expect('graph');
    if (!this.#sees('{')) this.#name();
    this.#block({ node: {}, edge: {} }, 0);
    this.#accept(';');
    if (this.#token.kind !== 'end') this.#fail('nothing more after the graph');
  }

  #sees(text: string): boolean {
    return this.#token.kind !== 'string' && this.#token.text.toLowerCase() === text;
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

  #name(): string {
    let name = '';
    do {
      if (this.#token.kind === 'mark' || this.#token.kind === 'end') this.#fail('a name');
      name += this.#token.text;
      this.#token = this.#tokens.next().value;
    } while (this.#accept('+'));
    return name;
  }

  #attributes(): Attributes {
    const attributes: Attributes = {};
    while (this.#accept('[')) {
      while (!this.#accept(']')) {
        const name = this.#name();
        this.#expect('=');
        const value = this.#name();
        if (name === 'label' || name === 'cell') attributes[name] = value;
        if (!this.#accept(',')) this.#accept(';');
      }
    }
    return attributes;
  }

  /** Returns the nodes that it mentions. */
  #block(outer: Defaults, depth: number): string[] {
    if (depth > MAX_DEPTH) {
      throw new InputError(`Subgraphs can be nested ${MAX_DEPTH} deep at most.`, this.#token.line);
    }
    const defaults = { ...outer };
    const members = new Set<string>();
    this.#expect('{');
    while (!this.#accept('}')) {
      if (this.#token.kind === 'end') this.#fail(quote('}'));
      if (this.#accept(';')) continue;
      if (this.#accept('node')) defaults.node = { ...defaults.node, ...this.#attributes() };
      else if (this.#accept('edge')) defaults.edge = { ...defaults.edge, ...this.#attributes() };
      else if (this.#accept('graph')) this.#attributes();
      else for (const name of this.#statement(defaults, depth)) members.add(name);
    }
    return [...members];
  }

  /** One end of an edge: some nodes, or a subgraph. */
  #operand(defaults: Defaults, depth: number): string[] {
    if (this.#accept('subgraph') && !this.#sees('{')) this.#name();
    if (this.#sees('{')) return this.#block(defaults, depth + 1);
    const names: string[] = [];
    do {
      const name = this.#name();
      if (this.#accept('=')) {
        this.#name();
        break;
      }
      while (this.#accept(':')) this.#name();
      if (!this.graph.nodes.has(name)) this.graph.nodes.set(name, defaults.node);
      checkRoomCount(this.graph.nodes.size);
      names.push(name);
    } while (this.#accept(','));
    return names;
  }

  #statement(defaults: Defaults, depth: number): string[] {
    const { line } = this.#token;
    const operands = [this.#operand(defaults, depth)];
    const bothWays: boolean[] = [];
    while (this.#sees('->') || this.#sees('--')) {
      bothWays.push(this.#sees('--'));
      this.#accept(this.#token.text);
      operands.push(this.#operand(defaults, depth));
    }
    const attributes = this.#attributes();
    if (bothWays.length === 0) {
      for (const name of operands[0]) this.#describe(name, attributes, line);
    }
    const label = attributes.label ?? defaults.edge.label;
    bothWays.forEach((isTwoWay, index) => {
      if (isTwoWay === this.#isDirected) {
        throw new InputError('Edges are “->” in a digraph, and “--” in a graph.', line);
      }
      this.#join(operands[index], operands[index + 1], label);
      if (isTwoWay) this.#join(operands[index + 1], operands[index], label);
    });
    return operands.flat();
  }

  #describe(name: string, attributes: Attributes, line: number): void {
    const { label } = attributes;
    if (label !== undefined && label !== (this.#labelled.get(name) ?? label)) {
      throw new InputError(`The room ${quote(name)} is defined twice, with two labels.`, line);
    }
    if (label !== undefined) this.#labelled.set(name, label);
    this.graph.nodes.set(name, { ...this.graph.nodes.get(name), ...attributes });
  }

  #join(sources: string[], targets: string[], label: string | undefined): void {
    if (this.graph.edges.length + sources.length * targets.length > MAX_EDGES) {
      throw new InputError(`This is over the limit of ${formatNumber(MAX_EDGES)} edges.`);
    }
    for (const from of sources)
      for (const to of targets) this.graph.edges.push({ from, to, label });
  }
}

export const readDotGraph = (text: string): DotGraph => new DotReader(text).graph;
