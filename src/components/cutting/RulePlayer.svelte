<script lang="ts">
  import Player from '$components/player/Player.svelte';
  import { fewestCuts } from '$lib/cutting/fewest-cuts.ts';
  import { followRule } from '$lib/cutting/follow-rule.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import { narrateRule } from '$lib/cutting/narrate/rule.ts';
  import { RULES, type RuleId } from '$lib/cutting/rules.ts';
  import type { Ends } from '$lib/cutting/segment.ts';
  import { record } from '$lib/trace.ts';
  import RuleDrawing from './RuleDrawing.svelte';

  interface Props {
    level: Level;
    rule: RuleId;
    /** Plays from the beginning. Otherwise it opens on the result. */
    autoplay?: boolean;
    height?: number;
    ends?: Ends;
  }

  let { level, rule, autoplay = false, height, ends }: Props = $props();
  const { steps } = $derived(record(followRule(level, RULES[rule])));
  const best = $derived(fewestCuts(level).cuts);
  let index = $derived(autoplay ? 0 : steps.length - 1);
</script>

<Player {steps} bind:index {autoplay} narrate={(step) => narrateRule(step, rule, best, ends)}>
  {#snippet drawing(step)}<RuleDrawing {level} {step} {best} {height} {ends} />{/snippet}
</Player>
