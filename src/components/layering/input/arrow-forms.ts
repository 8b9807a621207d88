import type { TextForm } from '$components/figure/InputEditor.svelte';
import { MAX_ARROWS, type ArrowGraph } from '$lib/layering/arrow-graph.ts';
import { FULL } from '$lib/layering/deck.ts';

export const arrowsForm: TextForm<ArrowGraph> = {
  label: 'Arrows, one on each line',
  help: `Up to ${MAX_ARROWS} arrows between patterns 0 to ${FULL - 1}. Write 1 3, or 1 -> 3, to put 1 before 3.`,
  format: ({ patterns, arrows }) =>
    [
      ...arrows.map(([from, to]) => `${from} -> ${to}`),
      ...patterns.filter((pattern) => !arrows.flat().includes(pattern)),
    ].join('\n'),
  async parse(text, { current }) {
    const { parseArrows } = await import('$lib/layering/read/parse-arrows.ts');
    const { patterns, arrows } = parseArrows(text);
    // The patterns that stay keep their order round the ring.
    const staying = current.patterns.filter((pattern) => patterns.includes(pattern));
    return { patterns: [...new Set([...staying, ...patterns])], arrows };
  },
};

/** For a figure that holds more than the graph. `begin` gives the rest for a new graph. */
export function formHolding<Input extends { graph: ArrowGraph }>(
  begin: (graph: ArrowGraph) => Input,
): TextForm<Input> {
  return {
    ...arrowsForm,
    format: ({ graph }) => arrowsForm.format(graph),
    parse: async (text, { current, note }) =>
      begin(await arrowsForm.parse(text, { current: current.graph, note })),
  };
}
