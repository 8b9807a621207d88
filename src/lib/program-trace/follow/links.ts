/**
 * Which numbers of a program are of one sort. A term is a variable or a `.field`, and then a word
 * for each step inside it: `cuts:2 item` is any item of the `cuts` that line 2 declares.
 */
export type Term = string;

export const inside = (term: Term | undefined, step: string): Term | undefined =>
  term && `${term} ${step}`;

/** How weak each kind of evidence is. The meaning at the least total distance wins. */
export const DISTANCE = { subscript: 1, assignment: 2, comparison: 3, neverRan: 3 } as const;

const MAX_STEPS_INSIDE = 3;
const MAX_DISTANCE = 24;
const MAX_TERMS = 2000;

export class Links {
  /** Every name that some `return` mentions. */
  readonly returned = new Set<string>();
  /** Added to the distance of each new link. */
  doubt = 0;
  #declarations = new Map<string, number[]>();
  #links = new Map<Term, Map<Term, number>>();

  declare(name: string, line: number): void {
    this.#declarations.set(name, [...(this.#declarations.get(name) ?? []), line]);
  }

  isDeclared(name: string): boolean {
    return this.#declarations.has(name);
  }

  /** A name means its latest declaration, so two loops can each have an `i` of their own. */
  termFor(name: string, line: number): Term {
    let latest = 0;
    for (const at of this.#declarations.get(name) ?? []) if (at <= line && at > latest) latest = at;
    return `${name}:${latest}`;
  }

  link(a: Term | undefined, b: Term | undefined, distance: number = DISTANCE.assignment): void {
    if (!a || !b || a === b) return;
    distance += this.doubt;
    for (const [from, to] of [
      [a, b],
      [b, a],
    ]) {
      const near = this.#links.get(from) ?? new Map<Term, number>();
      this.#links.set(from, near.set(to, Math.min(distance, near.get(to) ?? distance)));
    }
  }

  forgetLinks(): void {
    this.#links.clear();
  }

  /** The other terms of this one's sort, nearest first. If two lists are linked, so are their items. */
  *around(start: Term): Generator<Term> {
    const atDistance: Term[][] = [[start]];
    const seen = new Set<Term>();
    for (let distance = 0; distance <= MAX_DISTANCE; distance++) {
      for (const term of atDistance[distance] ?? []) {
        if (seen.has(term) || seen.size > MAX_TERMS) continue;
        seen.add(term);
        yield term;
        const words = term.split(' ');
        for (let kept = words.length; kept > 0; kept--) {
          for (const [other, further] of this.#links.get(words.slice(0, kept).join(' ')) ?? []) {
            const next = [...other.split(' '), ...words.slice(kept)];
            if (next.length > MAX_STEPS_INSIDE + 1) continue;
            (atDistance[distance + further] ??= []).push(next.join(' '));
          }
        }
      }
    }
  }
}
