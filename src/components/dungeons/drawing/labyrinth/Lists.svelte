<script lang="ts">
  import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';

  let { labyrinth, current }: { labyrinth: Labyrinth; current?: string } = $props();
  const rooms = $derived([...labyrinth.rooms].sort((a, b) => (a.name < b.name ? -1 : 1)));
</script>

<ul aria-label="Adjacency lists" translate="no" data-mark="lists">
  {#each rooms as { name, exits } (name)}
    <li class={{ current: name === current }}><b>{name}:</b> {exits.join(' ')}</li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0.3rem;
    border-radius: var(--radius);
    background: var(--well);
    font: 0.78rem/1.55 var(--font-code);
    list-style: none;
    word-spacing: -0.14em;
    columns: 4.6rem 4;
    column-gap: 0.15rem;
  }
  li {
    margin: 0;
    padding-left: 0.25rem;
    border-radius: 0.25rem;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  b {
    color: var(--accent);
  }
  .current {
    outline: 2px solid var(--current);
    background: var(--current-wash);
  }
  .current b {
    color: inherit;
  }
</style>
