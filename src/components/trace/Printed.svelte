<script lang="ts">
  let { lines }: { lines: readonly string[] } = $props();
  let pane: HTMLElement;

  $effect(() => {
    if (lines.length > 0) pane.scrollTop = pane.scrollHeight;
  });
</script>

<div class="printed">
  <b>Printed</b>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <pre
    role="group"
    aria-label="Printed so far"
    tabindex="0"
    translate="no"
    bind:this={pane}>{lines.join('\n')}</pre>
</div>

<style>
  .printed {
    display: flex;
    flex: none;
    gap: 0.6rem;
    height: 3.4rem;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.8rem;
  }
  pre {
    flex: 1;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border: 0;
    background: none;
    font: 0.76rem/1.3 var(--font-code);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
