<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';

  interface Props {
    isRunning?: boolean;
    onrun?: () => void;
    onstop?: () => void;
    children?: Snippet;
  }

  let { isRunning = false, onrun, onstop, children }: Props = $props();
</script>

<div class="row actions no-print" data-unsearched>
  <!-- The second click of a double click would stop what the first had started. -->
  <Button
    label={isRunning ? 'Stop' : 'Run'}
    icon={isRunning ? 'stop' : 'play'}
    look="primary"
    data-action="run"
    onclick={({ detail }) => detail > 1 || (isRunning ? onstop : onrun)?.()}
  />
  {@render children?.()}
</div>

<style>
  .actions > :global([data-action='run']) {
    min-width: 5.6rem;
  }
</style>
