<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MAX_COMMENT } from '$lib/classroom/book/notes.ts';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** After a one-line field. Without it the field is for longer text. */
    unit?: string;
    /** Returns what is wrong with the text, if it cannot be kept. */
    onsave: (text: string) => string | undefined;
  }

  let { label, value, placeholder, unit, onsave }: Props = $props();
  const PAUSE_MILLISECONDS = 700;
  let text = $state('');
  let problem: string | undefined = $state();
  let isFocused = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // What comes back from the book, or from another tab, must not disturb typing.
  $effect(() => {
    const kept = value;
    if (!isFocused && !untrack(() => problem)) text = kept;
  });

  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    problem = onsave(text.trim());
  }

  const events = {
    onfocus: () => (isFocused = true),
    onblur: () => ((isFocused = false), save()),
    onchange: save,
    oninput: () => (clearTimeout(timer), (timer = setTimeout(save, PAUSE_MILLISECONDS))),
  };
  onDestroy(save);
</script>

<svelte:window onpagehide={save} />

{#if unit === undefined}
  <label class="field">
    {label}
    <textarea
      translate="no"
      class="words"
      rows="2"
      dir="auto"
      maxlength={MAX_COMMENT}
      bind:value={text}
      {...events}></textarea>
  </label>
{:else}
  <label class="line">
    <span>{label}</span>
    <input
      type="text"
      inputmode="decimal"
      {placeholder}
      aria-invalid={Boolean(problem)}
      bind:value={text}
      {...events}
    />
    <small>{unit}</small>
  </label>
{/if}
{#if problem}<small role="alert" class="problem">{problem}</small>{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 18rem) 4.5rem 3.2rem;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.9rem;
    font-weight: 600;
  }
  .problem {
    color: var(--rejected);
  }
</style>
