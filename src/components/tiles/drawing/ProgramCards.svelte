<script lang="ts">
  import type { Snippet } from 'svelte';
  import Code from '$components/code/Code.svelte';

  interface Props {
    programs: readonly { name: string; lines: readonly string[] }[];
    /** The program that the question is about, or -1 for the card before them. */
    asked?: number;
    /** A card before the programs. */
    children?: Snippet;
  }

  let { programs, asked, children }: Props = $props();
</script>

<div class="cards">
  {#if children}<div class={{ asked: asked === -1 }}>{@render children()}</div>{/if}
  {#each programs as { name, lines }, index (name)}
    <div class={{ asked: asked === index }}>
      <b>{name}</b>
      <Code source={lines.join('\n')} language="pseudocode" />
    </div>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 0.6rem;
  }
  .cards > div {
    padding: 0.5rem 0.4rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--well);
  }
  .cards > .asked {
    border-color: var(--current);
  }
  b {
    padding-left: 0.55rem;
  }
</style>
