<script lang="ts">
  const GROUPS = {
    'In any cell': [
      ['Shift + Enter', 'Run, and go to the next cell'],
      ['Ctrl + Enter', 'Run'],
      ['Alt + Enter', 'Run, and add a cell'],
      ['Ctrl + S', 'Save now'],
    ],
    'While you type': [
      ['Tab', 'Complete a name, or indent'],
      ['Shift + Tab', 'Show a function’s help, or remove an indent'],
      ['Ctrl + /', 'Turn a line into a comment, or back'],
      ['Esc', 'Leave the editor. Tab then moves on.'],
    ],
    'After Esc': [
      ['Enter', 'Edit the cell'],
      ['↑ ↓, K J', 'Go to the cell above, or below'],
      ['A, B', 'Add a cell above, or below'],
      ['Ctrl + Shift + ↑ ↓', 'Move the cell'],
      ['M, Y', 'Change it to text, or to code'],
      ['X, C, V', 'Cut, copy, paste'],
      ['D D', 'Delete it'],
      ['Z, Shift + Z', 'Undo, redo'],
      ['I I', 'Stop'],
      ['H', 'Show these keys'],
    ],
  };
</script>

<table>
  {#each Object.entries(GROUPS) as [title, keys] (title)}
    <tbody>
      <tr><th colspan="2" scope="rowgroup" class="eyebrow">{title}</th></tr>
      {#each keys as [key, action] (key)}
        <tr><td><kbd translate="no">{key}</kbd></td><td>{action}</td></tr>
      {/each}
    </tbody>
  {/each}
</table>
<p><small>On a Mac, ⌘ does what Ctrl does.</small></p>

<style>
  table {
    width: 100%;
  }
  th,
  td:first-child {
    padding-left: 0;
  }
  th {
    padding-top: 1rem;
  }
</style>
