<script lang="ts" generics="Input">
  import type { Grade } from '$lib/exercise/grade-program.ts';
  import type { CodeView } from '../exercise/host.ts';
  import Logs from './Logs.svelte';

  let { view, grade }: { view: CodeView<Input>; grade: Grade<Input> } = $props();
  const { definition, draw } = $derived(view);

  function show(value: unknown): string {
    const text = typeof value === 'function' ? '…' : String(JSON.stringify(value));
    return text.length > 400 ? `${text.slice(0, 400)}…` : text.replaceAll(',', ', ');
  }
</script>

{#if grade.failure}
  {const { input, answer, fault } = $derived(grade.failure)}
  {const model = $derived(definition.modelAnswer(input))}
  <div class="failure">
    <p>
      It fails on <code>
        {definition.functionName}({definition.args(input).map(show).join(', ')})
      </code>
    </p>
    <div>
      <p><b>Your answer</b> <code>{fault ? 'none' : show(answer)}</code></p>
      <svelte:boundary>
        {@render draw({ input, answer })}
        {#snippet failed()}<p>An answer of this shape cannot be drawn.</p>{/snippet}
      </svelte:boundary>
    </div>
    <div>
      <p><b>A right answer</b> <code>{show(model)}</code></p>
      {@render draw({ input, answer: model })}
    </div>
  </div>
{/if}
<Logs lines={grade.logs} />
