<script lang="ts">
  import { tick } from 'svelte';
  import type { Language } from '$lib/exercise/program.ts';
  import LineText from './LineText.svelte';

  interface Props {
    /** Lines that look alike share a group. */
    groups: readonly (readonly string[])[];
    language: Language;
    onadd: (text: string) => void;
  }

  let { groups, language, onadd }: Props = $props();
  let list: HTMLElement;

  async function add(text: string, { currentTarget, detail }: MouseEvent): Promise<void> {
    // The second click of a double click would land on another line.
    if (detail > 1) return;
    const buttons = (): HTMLElement[] => [...list.querySelectorAll('button')];
    const at = buttons().indexOf(currentTarget as HTMLElement);
    onadd(text);
    await tick();
    (buttons()[at] ?? buttons().at(-1) ?? list).focus({ preventScroll: detail > 0 });
  }
</script>

<ul aria-label="Lines to use" tabindex="-1" bind:this={list}>
  {#each groups as group, index (index)}
    <li class={{ twins: group.length > 1 }}>
      {#each group as text, at (at)}
        {#if at > 0}<span class="or">or</span>{/if}
        <button
          type="button"
          class="line-card"
          aria-label="Add {text}"
          onclick={(event) => add(text, event)}
          onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          <LineText {text} {language} />
        </button>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    outline: none;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.4rem;
    min-width: 0;
    margin: 0;
  }
  .twins {
    padding: 0.25rem;
    border: 1px dashed var(--line-strong);
    border-radius: 0.6rem;
  }
  .or {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
</style>
