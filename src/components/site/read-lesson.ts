import { defineHastPlugin, mdxToJs } from 'satteri';
import { parse as parseYaml } from 'yaml';

export interface Island {
  /** As the lesson imports it. */
  path: string;
  isShown: boolean;
}

export interface LessonSource {
  /** The Svelte components that it imports, in the order in which it first shows them. */
  islands: Island[];
  frontMatter: { draft?: boolean; order?: number; minutes?: number };
}

/** Reads MDX with the parser that compiles it, so that quotes, comments and code fool nobody. */
export function readLesson(source: string): LessonSource {
  const paths = new Map<string, string>();
  const shown: unknown[] = [];
  const element = {
    filter: [],
    visit: ({ name }: { name?: string | null }): void => void shown.push(name),
  };
  const reader = defineHastPlugin({
    name: 'read-lesson',
    mdxJsxFlowElement: element,
    mdxJsxTextElement: element,
    mdxjsEsm(node) {
      for (const statement of node.parseExpression()?.body ?? []) {
        if (statement.type !== 'ImportDeclaration') continue;
        const path = String(statement.source.value);
        if (!path.endsWith('.svelte')) continue;
        for (const { local } of statement.specifiers) paths.set(local.name, path);
      }
    },
  });
  const { frontmatter } = mdxToJs(source, { hastPlugins: [reader] });
  return {
    islands: [...paths]
      .sort(([a], [b]) => shown.indexOf(a) - shown.indexOf(b))
      .map(([name, path]) => ({ path, isShown: shown.includes(name) })),
    frontMatter: parseYaml(frontmatter?.value ?? '') ?? {},
  };
}
