import { defineHastPlugin, mdxToJs, type HastNode } from 'satteri';
import { parse as parseYaml } from 'yaml';
import { explainingSections } from './explaining-sections.ts';
import { descendants, isComponent, noteImports } from './lesson-tree.ts';

export interface Island {
  /** As the lesson imports it. */
  name: string;
  path: string;
  isShown: boolean;
  /** For an exercise, the heading of the section that explains it, if one section does. */
  section?: string;
}

export interface LessonSource {
  /** The Svelte components that it imports, in the order in which it first shows them. */
  islands: Island[];
  frontMatter: { draft?: boolean; order?: number; minutes?: number };
}

/** Reads MDX with the parser that compiles it, so that quotes, comments and code fool nobody. */
export function readLesson(source: string): LessonSource {
  const paths = new Map<string, string>();
  let islands: Island[] = [];
  const reader = defineHastPlugin({
    name: 'read-lesson',
    mdxjsEsm: (node) => noteImports(node, paths),
    after(root) {
      const shown = descendants(root as HastNode).flatMap((node) =>
        isComponent(node) ? [node.name] : [],
      );
      const sections = explainingSections(root as HastNode, paths);
      islands = [...paths]
        .sort(([a], [b]) => shown.indexOf(a) - shown.indexOf(b))
        .map(([name, path]) => ({
          name,
          path,
          isShown: shown.includes(name),
          section: sections.find(({ exercise }) => exercise.name === name)?.title,
        }));
    },
  });
  const { frontmatter } = mdxToJs(source, {
    hastPlugins: [reader],
    features: { smartPunctuation: true },
  });
  return { islands, frontMatter: parseYaml(frontmatter?.value ?? '') ?? {} };
}
