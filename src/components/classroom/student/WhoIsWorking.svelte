<script lang="ts">
  import { nameKey, type Assignment, type Learner } from '$lib/classroom/model.ts';
  import { nameLearners } from '$lib/classroom/student/known-names.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import KnownLearners from './KnownLearners.svelte';
  import { startAs, workAs } from './learners.ts';
  import NameForm from './NameForm.svelte';

  interface Props {
    assignment: Assignment;
    known: readonly Learner[];
    /** `byName` is true if typing a name led to someone who had started before. */
    onstart: (byName: boolean) => void;
  }

  let { assignment, known, onstart }: Props = $props();
  let typed = $state('');
  let askedAbout: string | undefined = $state();
  const named = $derived(
    nameLearners(known.filter((each) => each.assignment.id === assignment.id)),
  );
  const same = $derived(named.filter(({ learner }) => nameKey(learner.name) === nameKey(typed)));
  const mustChoose = $derived(same.length > 1 && askedAbout === typed);

  function resume(learner: Learner, byName = false): void {
    onstart(byName);
    workAs({ ...learner, assignment });
  }

  function begin(): void {
    onstart(false);
    startAs(assignment, typed);
  }

  function submit(): void {
    if (same.length === 0) begin();
    else if (same.length === 1) resume(same[0].learner, true);
    else askedAbout = typed;
  }
</script>

<NameForm action="Start" bind:name={typed} onname={submit} />
<small>Your questions are made for you, so they differ from your neighbour’s.</small>
<Message
  text={mustChoose ? 'More than one student here has that name. Which are you?' : undefined}
  tone="hint"
/>
<KnownLearners named={same.length > 0 ? same : named} {typed} onpick={resume} />
{#if same.length > 0}
  <div><Button label="I am another student with this name" look="quiet" onclick={begin} /></div>
{/if}
