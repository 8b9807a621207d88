import type { HastNode } from 'satteri';
import {
  attributeOf,
  childrenOf,
  isComponent,
  isHeading,
  isNamed,
  textOf,
  viewId,
  type Component,
  type IslandPaths,
} from './lesson-tree.ts';

/** A section with no figure and fewer words than this only introduces its exercises. */
const FEWEST_WORDS = 40;

export const OVERRIDE = 'explained-in';

interface Section {
  /** Its heading, or the fold that it is. */
  start: HastNode;
  title: string;
}

/** Without a section, it takes the whole lesson to explain the exercise. */
export interface ExplainedExercise extends Partial<Section> {
  id: string;
  exercise: Component;
}

/** Finds the section that explains each exercise: the one that it is in, or the one that it names. */
export function explainingSections(root: HastNode, paths: IslandPaths): ExplainedExercise[] {
  const sections: Section[] = [];
  const found: ExplainedExercise[] = [];
  let current: { section?: Section; words: number } = { words: 0 };

  function open(start: HastNode, title: string): void {
    sections.push({ start, title });
    current = { section: sections.at(-1), words: 0 };
  }

  function read(node: HastNode): void {
    const id = viewId(node, 'exercises', paths);
    if (id && isComponent(node)) {
      found.push({ id, exercise: node, ...(current.words >= FEWEST_WORDS && current.section) });
    } else if (isHeading(node)) open(node, textOf(node));
    else if (viewId(node, 'figures', paths)) current.words = Infinity;
    else if (node.type === 'text') current.words += node.value.match(/\S+/g)?.length ?? 0;
    else if (isNamed(node, 'Fold')) {
      const outer = current;
      open(node, attributeOf(node, 'title') ?? '');
      childrenOf(node).forEach(read);
      current = outer;
    } else childrenOf(node).forEach(read);
  }

  read(root);
  return found.map((each) => {
    const wanted = attributeOf(each.exercise, OVERRIDE);
    const named = sections.find(({ title }) => title === wanted);
    if (wanted === undefined || named) return { ...each, ...named };
    const titles = sections.map(({ title }) => `“${title}”`).join(', ');
    throw new Error(`${each.id} is explained in “${wanted}”, but its lesson has only ${titles}.`);
  });
}
