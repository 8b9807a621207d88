<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, onclose, children }: { label: string; onclose: () => void; children: Snippet } =
    $props();

  function fill(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    const screen = dialog.firstElementChild as HTMLElement;
    screen.focus();
    // Where full screen is refused, as on an iPhone, it still fills the window.
    screen.requestFullscreen?.().catch(() => undefined);
    return () => {
      if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
      opener?.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class="no-print"
  aria-label={label}
  {onclose}
  onfullscreenchange={() => document.fullscreenElement ?? onclose()}
  {@attach fill}
>
  <div tabindex="-1">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    color: var(--ink);
  }
  div {
    height: 100%;
    outline: none;
    background: var(--card);
    color: var(--ink);
  }
</style>
