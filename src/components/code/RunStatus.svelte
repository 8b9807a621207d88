<script lang="ts" generics="Result">
  import { LANGUAGE_NAMES } from '$lib/exercise/language.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import type { Run } from './run.svelte.ts';

  let { run }: { run: Run<Result> } = $props();
  const name = $derived(LANGUAGE_NAMES[run.language]);
  const doing = $derived.by(() => {
    if (run.loading === undefined) return 'Running…';
    return run.loading < 1 ? `Fetching ${name}…` : `Starting ${name}…`;
  });

  function stop({ currentTarget }: MouseEvent): void {
    const home = (currentTarget as Element).closest('.own-code, fieldset');
    home?.querySelector<HTMLElement>('[data-run]')?.focus();
    run.stop();
  }
</script>

<div class={run.running ? 'row running' : 'visually-hidden'}>
  <span role="status">{run.running ? doing : ''}</span>
  {#if run.running}
    {#if run.loading !== undefined && run.loading < 1}
      <progress value={run.loading} aria-label="Fetching {name}"></progress>
    {:else}
      <progress aria-label={doing}></progress>
    {/if}
    <Button label="Stop" icon="stop" onclick={stop} />
  {/if}
</div>
<Message text={run.problem} />

<style>
  .running {
    flex-wrap: nowrap;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
