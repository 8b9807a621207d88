<script lang="ts">
  import type { Assignment } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import Message from '../../controls/Message.svelte';

  interface Props {
    label: string;
    required?: boolean;
    /** Throws `InputError`. */
    readLink: (link: string) => Assignment;
    onlink: (assignment: Assignment) => void;
  }

  let { label, required, readLink, onlink }: Props = $props();
  let problem: string | undefined = $state();

  function follow(field: HTMLInputElement): void {
    problem = undefined;
    if (!field.value.trim()) return;
    try {
      onlink(readLink(field.value));
      field.value = '';
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

<label class="field">
  {label}
  <input
    type="text"
    {required}
    spellcheck="false"
    oninput={(event) => follow(event.currentTarget)}
  />
</label>
<Message text={problem} tone="wrong" />
