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

/** Shares an object where it can, since a million edges may have the same attributes. */
export function merged(older: Attributes, newer: Attributes): Attributes {
  const isSame = ATTRIBUTE_NAMES.every((name) => (newer[name] ?? older[name]) === older[name]);
  return isSame ? older : { ...older, ...newer };
}

/** Nodes and edges, with Graphviz's rules for one that is named again. */
export class DotGraph {
  readonly isDirected: boolean;
  readonly nodes = new Map<string, Attributes>();
  readonly edges: DotEdge[] = [];
  readonly #isStrict: boolean;
  readonly #numbers = new Map<string, number>();
  readonly #labels = new Map<string, string>();
  readonly #keys = new Map<string, number>();
  readonly #uniqueEdges = new Map<number, DotEdge>();

  constructor({ isStrict, isDirected }: { isStrict: boolean; isDirected: boolean }) {
    this.#isStrict = isStrict;
    this.isDirected = isDirected;
  }

  /** Defaults apply only to a node that is new. */
  addNode(name: string, defaults: Attributes): void {
    if (this.nodes.has(name)) return;
    this.#numbers.set(name, this.nodes.size);
    checkRoomCount(this.nodes.set(name, defaults).size);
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
    const edge = { from, to, attributes: withDefaults };
    this.edges.push(edge);
    if (identity !== undefined) this.#uniqueEdges.set(identity, edge);
  }

  /** A strict graph has one edge between two nodes. Any other has one for each `key`. */
  #identity(from: string, to: string, key: string | undefined): number | undefined {
    if (!this.#isStrict && key === undefined) return undefined;
    const ends = [from, to].map((name) => this.#numbers.get(name) ?? 0);
    if (!this.isDirected && ends[0] > ends[1]) ends.reverse();
    const pair = ends[0] * MAX_ROOMS + ends[1];
    if (this.#isStrict || key === undefined) return pair;
    if (!this.#keys.has(key)) this.#keys.set(key, this.#keys.size);
    return pair + (this.#keys.get(key) ?? 0) * MAX_ROOMS ** 2;
  }
}
