<script lang="ts" generics="Input">
  import { nameIn } from '$lib/exercise/language.ts';
  import { quoteArgument, quoteValue } from '$lib/exercise/spell.ts';
  import { language } from '../code/language.svelte.ts';
  import Logs from '../code/Logs.svelte';
  import TraceViewer from '../trace/TraceViewer.svelte';
  import type { CodeView } from './host.ts';
  import type { Outcome } from './run-exercise.ts';

  interface Props {
    view: CodeView<Input>;
    outcome: Outcome<Input>;
    onanother: () => void;
  }

  let { view, outcome, onanother }: Props = $props();
  const { definition, draw } = $derived(view);
  const { grade, fault, shown, traced } = $derived(outcome);
  const show = (value: unknown): string => quoteValue(value, language.current, 240);
  const showArgument = (value: unknown): string => quoteArgument(value, language.current, show);
</script>

{#if shown}
  {const { input, answer } = $derived(shown)}
  {const model = $derived(definition.modelAnswer(input))}
  {const isRight = $derived(!fault && definition.judge(input, answer).right)}
  {const name = $derived(nameIn(language.current, definition.functionName))}
  <div class="failure">
    <p>
      {isRight ? 'It is right on' : 'It fails on'}
      <code translate="no">{name}({definition.args(input).map(showArgument).join(', ')})</code>
      {#if !grade}
        <button type="button" class="text-button" onclick={onanother}>Try another input</button>
      {/if}
    </p>
    {#if !isRight}
      <p><b>Your answer</b> <code translate="no">{fault ? 'none' : show(answer)}</code></p>
      <p><b>A right answer</b> <code translate="no">{show(model)}</code></p>
    {/if}
  </div>
  {#if traced}<TraceViewer {traced} takesFocus={!grade} />{/if}
  {#if !isRight}
    <details class="earlier" open={!traced || !view.follow}>
      <summary>Draw both answers side by side</summary>
      <div class="both-answers">
        <div>
          <b>Your answer</b>
          <svelte:boundary>
            {@render draw({ input, answer })}
            {#snippet failed()}<p>An answer of this shape cannot be drawn.</p>{/snippet}
          </svelte:boundary>
        </div>
        <div><b>A right answer</b>{@render draw({ input, answer: model })}</div>
      </div>
    </details>
  {/if}
{/if}
{#if !traced}<Logs lines={grade?.logs ?? []} />{/if}
