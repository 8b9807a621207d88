import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import { checkRoomCount } from '../check-setup.ts';
import { MAX_EXITS, MAX_ROOMS } from '../dungeon.ts';

/** The only attributes that mean anything to a dungeon. */
export const ATTRIBUTE_NAMES = ['label', 'cell', 'direction', 'dir', 'key'] as const;
export type Attributes = Readonly<Partial<Record<(typeof ATTRIBUTE_NAMES)[number], string>>>;

export interface DotEdge {
  readonly from: string;
  readonly to: string;
  attributes: Attributes;
}

export function checkEdgeCount(edges: number, line: number): void {
  if (edges <= MAX_EXITS) return;
  throw new InputError(`This is over the limit of ${formatNumber(MAX_EXITS)} edges.`, line);
}

/** Leaves out `key`, which only tells edges apart. Where nothing changes, no object is made. */
export function merged(older: Attributes, newer: Attributes): Attributes {
  const {
    label = older.label,
    cell = older.cell,
    direction = older.direction,
    dir = older.dir,
  } = newer;
  const result = { label, cell, direction, dir };
  return isSame(older, result) ? older : result;
}

function isSame(one: Attributes, other: Attributes): boolean {
  return ATTRIBUTE_NAMES.every((name) => one[name] === other[name]);
}

/** Nodes and edges, with Graphviz's rules for one that is named again. */
export class DotGraph {
  readonly isDirected: boolean;
  readonly nodes = new Map<string, Attributes>();
  readonly edges: DotEdge[] = [];
  readonly #isStrict: boolean;
  readonly #names: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #labels = new Map<string, string>();
  readonly #uniqueEdges = new Map<number | string, DotEdge>();

  constructor({ isStrict, isDirected }: { isStrict: boolean; isDirected: boolean }) {
    this.#isStrict = isStrict;
    this.isDirected = isDirected;
  }

  /** Defaults apply only to a node that is new. Returns the one copy of its name that is kept. */
  addNode(name: string, defaults: Attributes): string {
    const number = this.#numbers.get(name);
    if (number !== undefined) return this.#names[number];
    this.#numbers.set(name, this.#names.push(name) - 1);
    checkRoomCount(this.nodes.set(name, defaults).size);
    return name;
  }

  /** Where `b -- a` merges into `a -- b`, the one made first decides which way `dir` points. */
  inEdgeOrder(members: ReadonlySet<string>): string[] {
    if (!this.#isStrict || this.isDirected) return [...members];
    return [...members].sort((a, b) => (this.#numbers.get(a) ?? 0) - (this.#numbers.get(b) ?? 0));
  }

  describeNode(name: string, attributes: Attributes, line: number): void {
    const { label } = attributes;
    if (label !== undefined && label !== (this.#labels.get(name) ?? label)) {
      throw new InputError(`The room ${quote(name)} is defined twice, with two labels.`, line);
    }
    if (label !== undefined) this.#labels.set(name, label);
    this.nodes.set(name, merged(this.nodes.get(name) ?? {}, attributes));
  }

  /** An edge that is there already takes only the attributes that are written, not the defaults. */
  addEdge(from: string, to: string, written: Attributes, withDefaults: Attributes): void {
    const identity = this.#identity(from, to, written.key);
    const earlier = identity === undefined ? undefined : this.#uniqueEdges.get(identity);
    if (earlier) {
      earlier.attributes = merged(earlier.attributes, written);
      return;
    }
    // Edges in a row are often alike, and a million of them can then share one object.
    const last = this.edges.at(-1)?.attributes;
    const edge = { from, to, attributes: last && isSame(last, withDefaults) ? last : withDefaults };
    this.edges.push(edge);
    if (identity !== undefined) this.#uniqueEdges.set(identity, edge);
  }

  /** A strict graph has one edge between two nodes. Any other has one for each `key`. */
  #identity(from: string, to: string, key: string | undefined): number | string | undefined {
    if (!this.#isStrict && key === undefined) return undefined;
    const ends = [from, to].map((name) => this.#numbers.get(name) ?? 0);
    if (!this.isDirected && ends[0] > ends[1]) ends.reverse();
    const pair = ends[0] * MAX_ROOMS + ends[1];
    return this.#isStrict ? pair : [pair, key].join(' ');
  }
}
