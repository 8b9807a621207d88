import { sum } from 'd3-array';

/** The limit binds only the heaviest lessons, so a byte counts double in one this much heavier. */
const DOUBLING_WEIGHT = 3000;

export interface Module {
  /** Gzipped, roughly. */
  readonly size: number;
  readonly imports: readonly string[];
}

/** A set of lessons, with a bit for each. */
type Lessons = bigint;

interface Group {
  readonly lessons: Lessons;
  size: number;
  /** The lessons that load all the other groups that this one imports. */
  served: Lessons;
}

/** A file adds its request and its lists of imports, and gzip must learn its words afresh. */
const asFile = (size: number): number => size + 300 + 9 * size ** 0.6;
const burden = (weight: number): number => 2 ** (weight / DOUBLING_WEIGHT);

function groupsOf(modules: ReadonlyMap<string, Module>, users: Map<string, Lessons>): Group[] {
  const groups = new Map<Lessons, Group>();
  for (const [id, lessons] of users) {
    const group = groups.get(lessons) ?? { lessons, size: 0, served: -1n };
    groups.set(lessons, group);
    group.size += modules.get(id)?.size ?? 0;
    for (const imported of modules.get(id)?.imports ?? []) {
      const theirs = users.get(imported) ?? lessons;
      if (theirs !== lessons) group.served &= theirs;
    }
  }
  return [...groups.values()];
}

function bestJoin(groups: readonly Group[], lessonCount: number): Lessons[] | undefined {
  const bits = Array.from({ length: lessonCount }, (_, lesson) => 1n << BigInt(lesson));
  const weights = bits.map((bit) =>
    sum(groups, ({ lessons, size }) => (lessons & bit ? asFile(size) : 0)),
  );
  const saving = (a: Group, b: Group): number =>
    sum(bits, (bit, lesson) => {
      const [hasA, hasB] = [a.lessons & bit, b.lessons & bit];
      if (!hasA && !hasB) return 0;
      const apart = (hasA ? asFile(a.size) : 0) + (hasB ? asFile(b.size) : 0);
      const change = asFile(a.size + b.size) - apart;
      return burden(weights[lesson]) - burden(weights[lesson] + change);
    });

  let best: Lessons[] | undefined;
  let most = 0;
  for (const [at, a] of groups.entries()) {
    for (const b of groups.slice(0, at)) {
      const both = a.lessons | b.lessons;
      const mayJoin = a.lessons & b.lessons && (a.served & b.served & both) === both;
      const saved = mayJoin ? saving(a, b) : 0;
      if (saved > most) [best, most] = [[a.lessons, b.lessons], saved];
    }
  }
  return best;
}

/**
 * Says which lessons load each module; modules with the same answer make one file. At first that is
 * the lessons that need it. Then two files are joined for as long as that saves more than it wastes.
 * A join never brings a lesson a third file, so files never import one another in a circle.
 */
export function groupModules(
  modules: ReadonlyMap<string, Module>,
  entries: readonly (readonly string[])[],
): Map<string, Lessons> {
  const users = new Map<string, Lessons>();
  entries.forEach((starts, lesson) => {
    const reached = new Set(starts);
    for (const id of reached) {
      for (const imported of modules.get(id)?.imports ?? []) reached.add(imported);
      users.set(id, (users.get(id) ?? 0n) | (1n << BigInt(lesson)));
    }
  });

  for (;;) {
    const pair = bestJoin(groupsOf(modules, users), entries.length);
    if (!pair) return users;
    for (const [id, lessons] of users) if (pair.includes(lessons)) users.set(id, pair[0] | pair[1]);
  }
}
