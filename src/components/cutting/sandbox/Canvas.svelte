<script lang="ts">
  import { witnessOf } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import type { Findings } from '$lib/cutting/sandbox.ts';
  import { marksOf } from '../drawing/marks.ts';
  import SegmentEditor from '../input/SegmentEditor.svelte';
  import RulePlayer from '../players/RulePlayer.svelte';
  import type { CuttingSandbox } from './sandbox.svelte.ts';

  interface Props {
    sandbox: CuttingSandbox;
    findings: Findings;
    svg: SVGSVGElement | undefined;
  }

  let { sandbox, findings, svg = $bindable() }: Props = $props();
  const { level, fewest, cuts, unit, faults } = $derived(findings);
  const { rule, ends } = $derived(sandbox.workings);
</script>

{#if sandbox.isStepping && level.length > 0}
  <RulePlayer {level} {rule} {ends} {unit} bind:index={sandbox.cursor.step} height={350} />
{:else}
  <SegmentEditor
    segments={level}
    cuts={[...marksOf(cuts), ...marksOf(cuts.length > fewest.length ? fewest : [], 'better')]}
    starred={sandbox.showsStars ? witnessOf(level) : []}
    height={Math.max(350, Math.min(level.length, 40) * 14 + 80)}
    {ends}
    {unit}
    onchange={faults.length === 0
      ? (next, continues) => sandbox.editLevel(next, continues)
      : undefined}
    bind:svg
  />
{/if}
