<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';

  interface Props {
    isRunning?: boolean;
    onrun?: () => void;
    onstop?: () => void;
    oncontinue?: () => void;
    children?: Snippet;
  }

  let { isRunning = false, onrun, onstop, oncontinue, children }: Props = $props();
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
  <Button label="Continue in a notebook" look="quiet" data-action="continue" onclick={oncontinue} />
</div>

<style>
  .actions > :global([data-action='run']) {
    min-width: 5.6rem;
  }
  .actions > :global(:last-child) {
    margin-left: auto;
  }
</style>
