<script lang="ts" generics="State">
  import Button from '../controls/Button.svelte';
  import type { History } from './history.svelte.ts';

  let { history }: { history: History<State> } = $props();
</script>

<Button
  label="Undo"
  icon="undo"
  iconOnly="narrow"
  data-history="undo"
  disabled={!history.canUndo}
  onclick={() => history.undo()}
/>
<Button
  label="Redo"
  icon="redo"
  iconOnly="narrow"
  data-history="redo"
  disabled={!history.canRedo}
  onclick={() => history.redo()}
/>
