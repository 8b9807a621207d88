<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../controls/Button.svelte';

  interface Props {
    label: string;
    /** Keeps its heading still while contents of any length pass below. */
    atTop?: boolean;
    onclose: () => void;
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
  }

  let { label, atTop = false, onclose, onkeydown, children }: Props = $props();
  let dialog: HTMLDialogElement;

  export const close = (): void => dialog.close();
</script>

<dialog
  class="sheet-dialog no-print"
  aria-label={label}
  style:margin-top={atTop ? '1rem' : undefined}
  {onclose}
  {onkeydown}
  bind:this={dialog}
  {@attach (element) => element.showModal()}
>
  <form method="dialog">
    <Button type="submit" label="Close" icon="close" iconOnly look="quiet" />
  </form>
  <div class="stack">{@render children()}</div>
</dialog>
