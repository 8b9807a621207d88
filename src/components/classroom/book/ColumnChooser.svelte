<script lang="ts">
  import type { ClassTable } from '$lib/classroom/class-list.ts';
  import { ROLES, type Role } from '$lib/classroom/lists/headings.ts';
  import type { Layout } from '$lib/classroom/lists/layout.ts';
  import { cellText } from '$lib/classroom/lists/table.ts';

  let { table, onlayout }: { table: ClassTable; onlayout: (layout: Layout) => void } = $props();
  const [ROWS_SHOWN, COLUMNS_SHOWN] = [5, 30];
  const ROLE_NAMES: Record<Role, string> = {
    other: 'Not needed',
    name: 'Full name',
    first: 'First name',
    middle: 'Middle name',
    last: 'Last name',
    nickname: 'Nickname',
    id: 'ID',
    email: 'Email',
    grade: 'Grade',
    maximum: 'Maximum grade',
  };
  let isOpen = $state(false);

  const { header, roles } = $derived(table.layout);
  const shown = $derived(roles.slice(0, COLUMNS_SHOWN));
  const top = $derived(Math.max(header, 0));
  $effect(() => {
    if (table.students.length === 0) isOpen = true;
  });

  const setRole = (column: number, role: Role): void =>
    onlayout({ header, roles: roles.map((old, at) => (at === column ? role : old)) });
</script>

<details class="folded" bind:open={isOpen}>
  <summary>What each column holds</summary>
  <div class="scroller">
    <table aria-label="The list’s first rows">
      <thead>
        <tr>
          {#each shown as role, column (column)}
            <th scope="col">
              <select
                aria-label="Column {column + 1}"
                value={role}
                onchange={(event) => setRole(column, event.currentTarget.value as Role)}
              >
                {#each ROLES as each (each)}<option value={each}>{ROLE_NAMES[each]}</option>{/each}
              </select>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows.slice(top, top + ROWS_SHOWN) as { raw }, row (row)}
          <tr class={{ headings: row === 0 && header >= 0 }}>
            {#each shown.keys() as column (column)}<td dir="auto" translate="no">
                {cellText(raw[column]).slice(0, 40)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <label class="inline-field">
    <input
      type="checkbox"
      checked={header >= 0}
      onchange={(event) => onlayout({ header: event.currentTarget.checked ? 0 : -1, roles })}
    />
    The first row holds headings
  </label>
</details>

<style>
  .scroller {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  select {
    max-width: none;
  }
  td {
    white-space: nowrap;
  }
  .headings {
    font-weight: 700;
  }
</style>
