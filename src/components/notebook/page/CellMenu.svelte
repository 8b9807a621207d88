<script lang="ts">
  import type { Cell } from '$lib/notebook/notebook.ts';
  import Button from '../../controls/Button.svelte';
  import type { Commands } from './commands.svelte.ts';

  let { type, commands }: { type: Cell['type']; commands: Commands } = $props();
  let menu: HTMLElement;
  let isOpen = $state(false);

  type Item = readonly [label: string, keys: string, act: () => void];
  const groups: Item[][] = $derived([
    [
      ['Add code below', 'B', () => commands.add('code', 'below', true)],
      ['Add text below', '', () => commands.add('markdown', 'below', true)],
    ],
    [
      ['Move up', '', () => commands.move(-1)],
      ['Move down', '', () => commands.move(1)],
      type === 'code'
        ? ['Change to text', 'M', () => commands.makeInto('markdown')]
        : ['Change to code', 'Y', () => commands.makeInto('code')],
    ],
    [
      ['Copy', 'C', () => commands.copy()],
      ...(commands.canPaste ? [['Paste below', 'V', () => commands.paste('below')] as const] : []),
      ['Delete', 'D D', () => commands.remove()],
    ],
  ]);

  function close(): void {
    isOpen = false;
    menu.querySelector('button')?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!isOpen || (!by && event.key !== 'Escape')) return;
    event.preventDefault();
    const buttons = [...menu.querySelectorAll('button')];
    if (by) buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
    else close();
  }

  function whileOpen(list: HTMLElement): () => void {
    list.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      isOpen &&= menu.contains(target as Node);
    };
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(type, closeIfOutside, listening);
    }
    return () => listening.abort();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (its keys move among the buttons inside it) -->
<div
  class="menu no-print"
  bind:this={menu}
  {onkeydown}
  onmousedown={(event) => event.preventDefault()}
>
  <Button
    label="Add, move or delete"
    icon="more"
    iconOnly
    look="quiet"
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  />
  {#if isOpen}
    <div class="list" {@attach whileOpen}>
      {#each groups as items, at (at)}
        <div>
          {#each items as [label, keys, act] (label)}
            <button type="button" onclick={() => (close(), act())}>
              {label}<kbd translate="no" aria-hidden="true">{keys}</kbd>
            </button>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .menu {
    position: relative;
    display: flex;
  }
  .list {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 3;
    width: 13rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 12px 28px -12px #0008;
    scroll-margin: 0.5rem;
  }
  .list > div {
    padding: 0.25rem;
  }
  .list > div + div {
    border-top: 1px solid var(--line);
  }
  .list button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 2.1rem;
    padding: 0 0.6rem;
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font-size: 0.92rem;
    outline-offset: -2px;
    cursor: pointer;
  }
  .list button:hover {
    background: var(--well);
  }
  kbd {
    color: var(--ink-soft);
  }
  @media (pointer: coarse) {
    .list button {
      min-height: 2.5rem;
    }
    kbd {
      display: none;
    }
  }
</style>
