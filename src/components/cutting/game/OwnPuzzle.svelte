<script lang="ts" generics="Puzzle, Move">
  import Button from '$components/controls/Button.svelte';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import { sameJson } from '$lib/same-json.ts';

  let { session, form }: { session: GameSession<Puzzle, Move>; form: TextForm<Puzzle> } = $props();
  let editing = $state(false);
</script>

<span>
  <Button
    label="Your own input"
    icon="edit"
    iconOnly
    aria-expanded={editing}
    onclick={() => (editing = !editing)}
  />
</span>
<InputEditor
  open={editing}
  {form}
  input={session.puzzle}
  onapply={(puzzle) => sameJson(puzzle, session.puzzle) || session.load(puzzle)}
/>

<style>
  /* The button sits in the level picker's margin, so the two always share a row. */
  span {
    display: flex;
    justify-content: end;
    width: 3rem;
    margin-left: -3.5rem;
  }
  :global(:is(#cutting-hang, #cutting-prizes) .game-levels) {
    max-width: calc(100% - 3rem);
    margin-right: 3rem;
  }
</style>
