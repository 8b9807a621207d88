<script lang="ts">
  import Button from '../../controls/Button.svelte';

  let { onclick }: { onclick?: () => void } = $props();
</script>

<div class="no-print">
  <Button label="Continue in a notebook" look="quiet" data-action="continue" {onclick} />
</div>

<style>
  div {
    margin: 0 -0.4rem -0.5rem;
    text-align: right;
  }
</style>
