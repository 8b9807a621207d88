<script lang="ts">
  import RowBoard from './RowBoard.svelte';

  /** Any numbers, even equal ones. */
  let { values }: { values: readonly number[] } = $props();
  /** Equal values keep their order, so their strings do not cross. */
  const places = $derived([...values.keys()].sort((a, b) => values[a] - values[b] || a - b));
  const row = $derived(values.map((_, place) => places.indexOf(place) + 1));

  function nameOf(strip: number): string {
    const text = String(values[places[strip - 1]]);
    return text.length > 4 ? `${text.slice(0, 3)}…` : text;
  }
</script>

<RowBoard picture="balloons" {row} height={100} strings {nameOf} />
