<script lang="ts">
  import type { Snippet } from 'svelte';
  import AtWidth from './AtWidth.svelte';

  let { children }: { children: Snippet } = $props();
  /** Neither is ever drawn smaller than it was made, so its labels keep their size. */
  const PHONE_WIDTH = 270;
</script>

<!-- With no script nothing is measured, so it is drawn for a phone too, and CSS picks one. -->
<div class="both">
  <div class="narrow"><AtWidth width={PHONE_WIDTH}>{@render children()}</AtWidth></div>
  <div class="wide">{@render children()}</div>
</div>

<style>
  .both {
    container: both / inline-size;
  }
  .narrow {
    display: none;
  }
  @container both (width < 560px) {
    .narrow {
      display: block;
    }
    .wide {
      display: none;
    }
  }
</style>
