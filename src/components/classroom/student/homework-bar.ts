import { mount } from 'svelte';
import { fetchOutline } from '../fetch-outline.ts';
import HomeworkBar from './HomeworkBar.svelte';

export async function showHomeworkBar(): Promise<void> {
  mount(HomeworkBar, { target: document.body, props: { outline: await fetchOutline() } });
}
