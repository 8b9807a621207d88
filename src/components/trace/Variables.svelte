<script lang="ts">
  import { dataVariables, hasChanged } from '$lib/program-trace/changes.ts';
  import { isReference, type Value } from '$lib/program-trace/format.ts';
  import type { TraceState } from '$lib/program-trace/reader.ts';
  import { toText } from '$lib/program-trace/values.ts';
  import { count } from '$lib/words.ts';

  let { now }: { now: TraceState } = $props();

  const CALLS_SHOWN = 8;
  const ITEMS_AT_A_GLANCE = 4;
  const [SHORT, LONG] = [70, 3000];
  let pane: HTMLElement;
  let unfolded: string | undefined = $state();

  const calls = $derived(now.frames.slice(1).reverse());
  const globals = $derived(dataVariables(now.frames[0], now).length > 0 ? [now.frames[0]] : []);
  const frames = $derived([...calls.slice(0, CALLS_SHOWN), ...globals]);

  /** Another name for the same list, the cause of many a puzzling bug; or a long list's length. */
  function noteOn(variables: [string, Value][], at: number): string | undefined {
    const value = variables[at][1];
    const object = isReference(value) ? now.object(value[0]) : undefined;
    if (!object || object.kind === 'tuple') return undefined;
    const same = variables
      .slice(0, at)
      .find(([, other]) => isReference(other) && other[0] === object.id);
    if (same) return `also called ${same[0]}`;
    return object.size > ITEMS_AT_A_GLANCE ? count(object.size, 'item') : undefined;
  }

  $effect(() => {
    void now;
    const row = pane.querySelector<HTMLElement>('.running .changed');
    if (!row) return;
    const top = row.offsetTop - pane.scrollTop;
    if (top < 0 || top + row.offsetHeight > pane.clientHeight) {
      pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
    }
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="call-stack" role="group" aria-label="Calls and variables" tabindex="0" bind:this={pane}>
  {#each frames as frame, depth (frame.id)}
    {const variables = $derived(dataVariables(frame, now))}
    {#if frame.id === 0 && calls.length > CALLS_SHOWN}{@render moreCalls()}{/if}
    <div class={['frame', { running: depth === 0 }]}>
      <p>
        {#if frame.id === 0}
          <b>Outside any function</b>
        {:else}
          <b translate="no">{frame.name}</b>
          <span>{depth === 0 ? `at line ${frame.line}` : `waits at line ${frame.line}`}</span>
        {/if}
      </p>
      {#each variables as [name, value], at (name)}
        {const key = $derived(`${frame.id} ${name}`)}
        {const changed = $derived(hasChanged(frame, name, now))}
        {const note = $derived(noteOn(variables, at))}
        <button
          type="button"
          class={['variable', { changed }]}
          data-variable={name}
          aria-expanded={unfolded === key}
          onclick={() => (unfolded = unfolded === key ? undefined : key)}
        >
          <b translate="no">{name}</b>
          <span class="value" translate="no">
            {toText(value, now, unfolded === key ? LONG : SHORT)}
          </span>
          {#if note}<small>{note}</small>{/if}
          {#if changed}<span class="visually-hidden">(changed)</span>{/if}
        </button>
      {/each}
    </div>
  {:else}
    <p class="nothing">No variables yet.</p>
  {/each}
  {#if globals.length === 0 && calls.length > CALLS_SHOWN}{@render moreCalls()}{/if}
</div>

{#snippet moreCalls()}
  <p class="nothing">{`Below these: ${count(calls.length - CALLS_SHOWN, 'more call')}.`}</p>
{/snippet}

<style>
  .call-stack {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    font-size: 0.8rem;
  }
  .frame {
    margin-bottom: 0.3rem;
    padding-left: 0.3rem;
    border-left: 3px solid var(--line);
  }
  .frame.running {
    border-left-color: var(--accent);
  }
  p {
    margin: 0;
    padding-left: 0.2rem;
  }
  p span,
  small,
  .nothing {
    color: var(--ink-soft);
  }
  .variable {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    width: 100%;
    min-height: 24px;
    padding: 0.2rem 0.3rem 0 0.2rem;
    border: 0;
    border-radius: 0.3rem;
    outline-offset: -2px;
    background: none;
    font: 0.78rem/1.35 var(--font-code);
    font-variant-ligatures: none;
    text-align: left;
    cursor: pointer;
  }
  .variable > b {
    flex: none;
    min-width: 5.5rem;
    max-width: 45%;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .variable > b::before {
    margin-right: 0.3rem;
    color: var(--current);
    visibility: hidden;
    content: '●' / '';
  }
  .changed {
    background: var(--current-wash);
  }
  .changed > b::before {
    visibility: visible;
  }
  .value {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-expanded='true'] .value {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  small {
    flex: none;
    font: 0.75rem var(--font-ui);
  }
</style>
