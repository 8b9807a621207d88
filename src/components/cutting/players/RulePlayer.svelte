<script lang="ts" module>
  export const LAST_STEP = Number.MAX_SAFE_INTEGER;
</script>

<script lang="ts">
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import { fewestCuts } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { followRule } from '$lib/cutting/algorithms/follow-rule.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import { narrateRule } from '$lib/cutting/narrate/rule.ts';
  import { RULES, type RuleId } from '$lib/cutting/algorithms/rules.ts';
  import type { Ends } from '$lib/cutting/segment.ts';
  import type { Unit } from '$lib/cutting/unit.ts';
  import { record } from '$lib/trace.ts';
  import { followRuleListing } from '$lib/cutting/programs/listings/follow-rule.ts';
  import RuleDrawing from '../drawing/RuleDrawing.svelte';
  import { followCuts } from '../drawing/follow/followers.ts';

  interface Props {
    level: Level;
    rule: RuleId;
    autoplay?: boolean;
    /** The step on show, or the last if there are fewer. It starts on the result unless it plays. */
    index?: number;
    height?: number;
    withCode?: boolean;
    ends?: Ends;
    unit?: Unit;
  }

  let {
    level,
    rule,
    autoplay = false,
    index = $bindable(autoplay ? 0 : LAST_STEP),
    height,
    withCode = true,
    ends,
    unit,
  }: Props = $props();
  const { steps } = $derived(record(followRule(level, RULES[rule])));
  const best = $derived(fewestCuts(level).cuts);
</script>

<AlgorithmPlayer
  {steps}
  bind:index
  {autoplay}
  listing={withCode ? followRuleListing(level, rule) : undefined}
  follow={followCuts({ level })}
  narrate={(step) => narrateRule(step, rule, best, ends, unit)}
>
  {#snippet drawing(step)}<RuleDrawing {level} {step} {best} {height} {ends} {unit} />{/snippet}
</AlgorithmPlayer>
