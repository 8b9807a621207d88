<script lang="ts">
  import CodeExercise from '$components/exercise/CodeExercise.svelte';
  import { writeTheSearch } from '$lib/cutting/exercises/write-the-search.ts';
  import { clamp } from '../drawing/layout.ts';
  import CutRow from '../drawing/search/CutRow.svelte';
  import { followSearch } from '../drawing/search/followers.ts';
</script>

<CodeExercise definition={writeTheSearch} follow={(loss) => followSearch({ loss })}>
  {#snippet draw({ input, answer })}
    {const cut = $derived(Number.isInteger(answer) ? Number(answer) : -1)}
    <CutRow loss={input} shown={cut >= 0 && cut <= input.count + 1 ? [cut] : []} height={106}>
      {#snippet over({ x, top, width })}
        {const at = $derived(x(cut))}
        {#if at !== undefined}
          <text x={clamp(at, 30, width - 30)} y={top - 16} text-anchor="middle">Cut {cut}</text>
          <path d="M{at} {top - 2}l-6-9h12z" fill="var(--ink)" />
        {/if}
      {/snippet}
    </CutRow>
  {/snippet}
</CodeExercise>
