import { sitePath } from '../../browser/address.ts';
import { hideNotice, showNotice } from '../../progress/notice.ts';

export interface Report {
  readonly score: number;
  readonly complete: boolean;
  readonly suspendData: string;
}

const CONFIRM_MILLISECONDS = 1500;
const RETRY_MILLISECONDS = 5000;
/** Less than a gradebook shows. */
const NUDGE = 0.000001;
const OFFLINE =
  'Your latest answers have not reached the learning platform. Keep this page open: it will keep trying.';

const isOnline = (): Promise<boolean> =>
  fetch(sitePath('/outline.json'), { method: 'HEAD', cache: 'no-store' }).then(
    () => true,
    () => false,
  );

/**
 * The first launcher, in zips that are already uploaded, saves each value once, and Moodle may lose
 * it. It also never lowers a score. So a report goes first a hair short, and then exactly once the
 * network is known to work: either save alone gives the mark.
 */
export function reportTwice<R extends Report>(post: (report: R) => void): (report: R) => void {
  let latest: R;
  let confirmed = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keyOf = ({ score, complete, suspendData }: R): string =>
    `${score} ${complete} ${suspendData}`;

  function confirmLater(wait: number): void {
    clearTimeout(timer);
    const mine = (timer = setTimeout(async () => {
      const works = await isOnline();
      if (timer !== mine) return;
      if (!works) {
        showNotice(OFFLINE);
        return confirmLater(RETRY_MILLISECONDS);
      }
      hideNotice(OFFLINE);
      confirmed = keyOf(latest);
      timer = undefined;
      post(latest);
    }, wait));
  }

  addEventListener('online', () => timer && confirmLater(0));
  return (report) => {
    const isNew = !latest || keyOf(report) !== keyOf(latest);
    latest = report;
    if (isNew) confirmLater(CONFIRM_MILLISECONDS);
    if (keyOf(report) === confirmed) return post(report);
    const score = Number(Math.max(0, report.score - NUDGE).toFixed(6));
    post({ ...report, score, complete: false, suspendData: `${report.suspendData}~` });
  };
}
