<script lang="ts">
  import * as v from 'valibot';
  import Stepper from '$components/player/Stepper.svelte';
  import { fewestCuts } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { followRuleListing } from '$lib/cutting/programs/listings/follow-rule.ts';
  import { followRule } from '$lib/cutting/algorithms/follow-rule.ts';
  import { TRAP_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema, type Level } from '$lib/cutting/level.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { narrateRule } from '$lib/cutting/narrate/rule.ts';
  import { RULE_IDS, RULES, type RuleId } from '$lib/cutting/algorithms/rules.ts';
  import { record } from '$lib/trace.ts';
  import { exampleLevel, formWithLevel } from '../input/level-input.ts';
  import RuleDrawing from '../drawing/RuleDrawing.svelte';
  import RuleSelect from '../input/RuleSelect.svelte';
  import { followCuts } from '../drawing/follow/followers.ts';

  let input: { level: Level; rule: RuleId } = $state.raw({ level: TRAP_LEVEL, rule: 'busiest' });
  const { level, rule } = $derived(input);
  const best = $derived(fewestCuts(level).cuts);
</script>

<Stepper
  id="cutting-rules"
  title="One level, four rules"
  caption="Only one line of the algorithm differs from rule to rule. If a rule loses, its last step shows a better answer in dashed lines."
  bind:input
  schema={v.object({ level: levelSchema, rule: v.picklist(RULE_IDS) })}
  trace={({ level, rule }) => record(followRule(level, RULES[rule])).steps}
  firstFrame={() => 1}
  listing={followRuleListing(level, rule)}
  follow={followCuts({ level })}
  narrate={(step) => narrateRule(step, rule, best)}
  variables={({ cuts, remaining }) => ({
    cuts: few(cuts) || 'none yet',
    remaining: remaining.length,
  })}
  example={(seed) => ({ rule, level: exampleLevel(seed) })}
  form={formWithLevel((level) => ({ rule, level }))}
>
  {#snippet drawing(step)}
    <div class="stack">
      <RuleSelect bind:rule={() => rule, (next) => (input = { level, rule: next })} />
      <RuleDrawing {level} {step} {best} />
    </div>
  {/snippet}
</Stepper>
