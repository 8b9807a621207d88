import { activeLearnerId } from './active-learner.ts';
import { watchProgress } from './current-store.ts';
import { showStorageNotice } from './storage-notices.ts';
import { showTallies } from './tallies.ts';

export function showProgressOnPage(): void {
  let hasBar = document.querySelector('[data-assignment-page]') !== null;
  watchProgress(() => {
    showTallies();
    showStorageNotice();
    if (hasBar || !activeLearnerId()) return;
    hasBar = true;
    void import('../classroom/student/homework-bar.ts').then(({ showHomeworkBar }) =>
      showHomeworkBar(),
    );
  });
}
