<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import type { History } from '$components/documents/history.svelte.ts';
  import UndoButtons from '$components/documents/UndoButtons.svelte';
  import { replacedAt } from '$lib/lists.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { paint, type Symmetry } from '$lib/layering/paint.ts';
  import { bitsAt, BLANK, type Shape } from '$lib/layering/shape.ts';
  import { withoutPattern, type SandboxState } from '$lib/layering/sandbox.ts';
  import PatternPicker from '../input/PatternPicker.svelte';
  import ShapeGrid from './ShapeGrid.svelte';

  let { history }: { history: History<SandboxState> } = $props();

  const BRUSHES = [
    { name: 'Whole square', bits: 0b1111, path: 'M3 3h18v18H3z' },
    { name: 'Top left half', bits: 0b1001, path: 'M3 3h18L3 21z' },
    { name: 'Top right half', bits: 0b0011, path: 'M3 3h18v18z' },
    { name: 'Bottom left half', bits: 0b1100, path: 'M3 3l18 18H3z' },
    { name: 'Bottom right half', bits: 0b0110, path: 'M21 3v18H3z' },
  ];
  const sandbox = $derived(history.current);
  const { deck } = $derived(sandbox);
  let chosen = $state(1);
  let bits = $state(BRUSHES[0].bits);
  let symmetry: Symmetry = $state('kaleidoscope');
  let erase = false;
  let isStrokeBegun = false;
  const pattern = $derived(Math.min(chosen, deck.length - 1));

  const redrawn = (shape: Shape): SandboxState => ({
    ...sandbox,
    deck: replacedAt(deck, pattern, shape),
  });

  function stitch(square: number, continued: boolean): void {
    if (!continued) erase = (bitsAt(deck[pattern], square) & bits) === bits;
    const before = sandbox;
    const next = redrawn(paint(deck[pattern], { square, bits, symmetry, erase }));
    history.push(next, continued && isStrokeBegun);
    isStrokeBegun = history.current !== before || (continued && isStrokeBegun);
  }

  function add(): void {
    chosen = deck.length;
    history.push({ ...sandbox, deck: [...deck, BLANK] });
  }
</script>

<PatternPicker label="Pattern to draw" chosen={pattern} onpick={(next) => (chosen = next)} />
<div class="editor">
  <ShapeGrid {pattern} onstitch={stitch} />
  <div class="stack">
    <div class="row" role="group" aria-label="Brush">
      {#each BRUSHES as brush (brush.name)}
        <button
          type="button"
          class="button icon-only"
          aria-label={brush.name}
          aria-pressed={bits === brush.bits}
          onclick={() => (bits = brush.bits)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={brush.path} fill="currentColor" />
          </svg>
        </button>
      {/each}
    </div>
    <Choice
      label="Repeat"
      bind:value={symmetry}
      options={[
        ['none', 'Once'],
        ['turn', 'Turned'],
        ['kaleidoscope', 'Mirrored'],
      ]}
    />
    <small>Pick a square to paint it, and pick it again to rub it out.</small>
    <div class="row">
      <UndoButtons {history} />
      <Button
        label="Rub out all"
        disabled={deck[pattern] === BLANK}
        onclick={() => history.push(redrawn(BLANK))}
      />
    </div>
    <div class="row">
      <Button label="New pattern" icon="plus" disabled={deck.length === FULL} onclick={add} />
      <Button
        label="Remove pattern"
        icon="minus"
        disabled={deck.length === 1}
        onclick={() => history.push(withoutPattern(sandbox, pattern))}
      />
    </div>
    <small>{deck.length} of at most {FULL} patterns.</small>
  </div>
</div>

<style>
  .editor {
    display: grid;
    align-items: center;
    gap: 0.6rem 1.4rem;
  }
  @container panel (width >= 46rem) {
    .editor {
      grid-template-columns: minmax(30rem, 1fr) minmax(0, 20rem);
    }
  }
</style>
