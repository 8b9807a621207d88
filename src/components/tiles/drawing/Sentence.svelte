<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<div class="narration steady"><p aria-live="polite">{text}</p></div>

<style>
  div {
    min-height: 4rem;
  }
  @container panel (width < 30rem) {
    div {
      min-height: 6.4rem;
    }
  }
</style>
