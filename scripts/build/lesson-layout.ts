import { defineHastPlugin, type HastNode, type HastPluginDefinition } from 'satteri';
import { explainingSections, OVERRIDE } from '../../src/components/site/explaining-sections.ts';
import {
  attributeOf,
  childrenOf,
  component,
  descendants,
  isComponent,
  isHeading,
  isNamed,
  noteImports,
  viewId,
  type IslandPaths,
} from '../../src/components/site/lesson-tree.ts';
import { planScenes, type Block, type Scene } from '../../src/components/site/plan-scenes.ts';
import { hidesMethod } from '../../src/lib/outline.ts';

const isBlank = (node: HastNode): boolean => node.type === 'text' && !node.value.trim();
const isDeclaration = (node: HastNode): boolean => node.type === 'mdxjsEsm';

const cuedFigures = (node: HastNode): string[] =>
  descendants(node).flatMap((each) => (isNamed(each, 'Cue') && attributeOf(each, 'figure')) || []);

function blockOf(node: HastNode, paths: IslandPaths, figures: ReadonlySet<string>): Block {
  const figure = viewId(node, 'figures', paths);
  if (figure) return { kind: 'figure', figure };
  const cued = cuedFigures(node).find((id) => figures.has(id));
  if (isHeading(node)) return { kind: 'heading', figure: cued };
  if (isNamed(node, 'Note')) return { kind: cued ? 'text' : 'wide', figure: cued };
  const isWide = isComponent(node) && /^(?!Cue$|Term$)([A-Z]|details$)/.test(node.name ?? '');
  return isWide ? { kind: 'wide' } : { kind: 'text', figure: cued };
}

/** `blocks` holds the nodes of each block of the lesson. */
function sceneOf({ figure, start, end, figureAt, home }: Scene, blocks: HastNode[][]): HastNode {
  const prose = (from: number, to: number): HastNode[] =>
    blocks.slice(from, to).flatMap((nodes, at) => (from + at === home ? [] : nodes));
  const [lead, rest] = [prose(start, figureAt), prose(figureAt, end)];
  const endsOnCue = rest.slice(-1).flatMap(cuedFigures).length > 0;
  const flag = (isSet: boolean): string | undefined => (isSet ? 'true' : undefined);
  const text = (part: string, nodes: HastNode[]): HastNode[] =>
    nodes.length > 0 ? [component('div', { class: `prose ${part}` }, nodes)] : [];
  return component(
    'div',
    {
      class: 'scene',
      'data-scene': figure,
      'data-cued': flag(rest.flatMap(cuedFigures).includes(figure)),
      'data-borrows': flag(home === undefined),
    },
    [
      ...text('scene-lead', lead),
      component(
        'div',
        { class: home === undefined ? 'scene-figure vacant' : 'scene-figure' },
        home === undefined ? [] : blocks[home],
      ),
      ...text(endsOnCue ? 'scene-text ends-on-cue' : 'scene-text', rest),
    ],
  );
}

function layOut(root: HastNode, paths: IslandPaths, chapter: string | undefined): HastNode[] {
  const figures = new Set(
    descendants(root).flatMap((node) => viewId(node, 'figures', paths) ?? []),
  );
  const explained = explainingSections(root, paths);
  const startsOf = (start: HastNode | undefined): HastNode[] =>
    explained
      .filter((each) => !chapter && each.start === start)
      .map(({ id }) => component('ExplanationStart', { exercise: id }));

  function expand(node: HastNode): HastNode[] {
    if (isNamed(node, 'Fold')) {
      const children = [...startsOf(node), ...arrange(childrenOf(node))];
      return [{ ...node, children } as HastNode];
    }
    const found = explained.find(({ exercise }) => exercise === node);
    if (!found) return [...startsOf(node), node];
    const { id, title, exercise } = found;
    const attributes = exercise.attributes.filter(
      (each) => !('name' in each) || each.name !== OVERRIDE,
    );
    return [
      component('ExplanationLink', { exercise: id, chapter, section: title }),
      { ...exercise, attributes } as HastNode,
    ];
  }

  function arrange(children: HastNode[]): HastNode[] {
    const nodes = children.filter((node) => !isBlank(node) && !isDeclaration(node));
    const blocks = nodes.map(expand);
    const scenes = planScenes(nodes.map((node) => blockOf(node, paths, figures)));
    return blocks.flatMap((block, at) => {
      const scene = scenes.find(({ start, end }) => start <= at && at < end);
      if (!scene) return block;
      return scene.start === at ? [sceneOf(scene, blocks)] : [];
    });
  }

  const children = childrenOf(root);
  return [...children.filter(isDeclaration), ...startsOf(undefined), ...arrange(children)];
}

/** Puts each figure in a scene with the prose about it, and links each exercise to its section. */
export function lessonLayout(): HastPluginDefinition {
  const paths = new Map<string, string>();
  return defineHastPlugin({
    name: 'lesson-layout',
    mdxjsEsm: (node) => noteImports(node, paths),
    after(root, context) {
      const [, chapter, name] =
        /([^/]+)\/([^/]+)\.mdx$/.exec(context.fileURL?.pathname ?? '') ?? [];
      if (paths.size === 0 || name === 'sandbox') return;
      const wholeChapter = hidesMethod(`/${chapter}/${name}/`) ? chapter : undefined;
      context.setField(root, 'children', layOut(root, paths, wholeChapter));
    },
  });
}
