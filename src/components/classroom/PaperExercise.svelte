<script lang="ts">
  import { workedAnswer } from '$lib/exercise/replay.ts';
  import type { View } from '../exercise/host.ts';
  import { KIND_NAMES } from '../exercise/kinds.ts';
  import Prompt from '../exercise/Prompt.svelte';

  let { view, seed, number, isKey }: { view: View; seed: number; number: number; isKey: boolean } =
    $props();
  const { definition } = $derived(view);
  const instance = $derived(definition.kind === 'code' ? undefined : definition.generate(seed));
</script>

{#snippet ruled(lines: number)}<div>
    {#each { length: lines }, line (line)}<div class="ruled"></div>{/each}
  </div>{/snippet}

<section class="stack">
  <h3>{number}. {definition.title} <small>{KIND_NAMES[definition.kind]}</small></h3>
  <p class="prompt">
    <Prompt text={definition.kind === 'code' ? definition.prompt : definition.prompt(instance)} />
  </p>
  {#if 'board' in view}
    {const exercise = $derived(view.definition)}
    <!-- A later prediction starts from the answer to the one before, so paper asks only the first. -->
    {const worked = $derived(
      workedAnswer(exercise, instance).slice(0, exercise.kind === 'predict' ? 1 : undefined),
    )}
    {#if exercise.kind === 'predict'}<p class="question">{exercise.question(instance, [])}</p>{/if}
    {@render view.board({
      instance,
      done: isKey && exercise.kind === 'perform' ? worked.map(({ move }) => move) : [],
    })}
    {#if isKey}
      <ol>
        {#each worked as { done, move, verdict }, step (step)}
          <li><b>{exercise.describe(instance, done, move)}</b> · {verdict.message}</li>
        {/each}
      </ol>
    {:else if exercise.kind === 'predict' && exercise.choices}
      <p class="row">
        {#each exercise.choices(instance, []) as choice, index (index)}<span class="option">
            {exercise.describe(instance, [], choice)}
          </span>{/each}
      </p>
    {:else}
      {#if exercise.kind === 'perform'}<p class="question">
          Write down each step. To begin: {exercise.question(instance, [])}
        </p>{/if}
      {@render ruled(3)}
    {/if}
  {:else if 'editor' in view}
    {const build = $derived(
      isKey ? view.definition.modelBuild(instance) : view.definition.start(instance),
    )}
    {@render view.editor({ instance, build })}
    {#if isKey}
      <p>
        <b>One answer: {view.definition.describe(instance, build)}</b> · {view.definition.judge(
          instance,
          build,
        ).message}
      </p>
    {:else}{@render ruled(4)}{/if}
  {:else}
    {const [input] = $derived(view.definition.cases(seed).slice(-1))}
    <pre class="program code-cell">{isKey
        ? view.definition.solution
        : view.definition.starter}</pre>
    {#if isKey}{@render view.draw({
        input,
        answer: view.definition.modelAnswer(input),
      })}{:else}{@render ruled(8)}{/if}
  {/if}
</section>

<style>
  section {
    margin-top: 1.4rem;
    break-inside: avoid;
    container: panel / inline-size;
    print-color-adjust: exact;
  }
  small {
    font-family: var(--font-ui);
    font-weight: 400;
  }
  .ruled {
    height: 1.9rem;
    border-bottom: 1px solid var(--line);
  }
  .option {
    margin-right: 1rem;
  }
  .option::before {
    display: inline-block;
    width: 0.8rem;
    height: 0.8rem;
    margin-right: 0.4rem;
    border: 1px solid;
    border-radius: 50%;
    content: '';
  }
</style>
