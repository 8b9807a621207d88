<script lang="ts">
  import {
    MAX_BUILT,
    wholeLevel,
    type Pinned,
  } from '$lib/cutting/exercises/shared/counterexample.ts';
  import { cutsByRule } from '$lib/cutting/algorithms/follow-rule.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import type { RuleId } from '$lib/cutting/algorithms/rules.ts';
  import { marksOf } from '../drawing/marks.ts';
  import SegmentEditor from './SegmentEditor.svelte';

  interface Props {
    rule: RuleId;
    instance: Pinned;
    build: Level;
    change?: (build: Level) => void;
  }

  let { rule, instance, build, change }: Props = $props();
  const level = $derived(wholeLevel(instance, build));
</script>

<SegmentEditor
  segments={level}
  cuts={marksOf(cutsByRule(level, rule))}
  pinned={1}
  most={MAX_BUILT + 1}
  height={270}
  onchange={change && ((next) => change(next.slice(1)))}
/>
<small>The top segment is fixed. The lines show where the rule would cut.</small>
