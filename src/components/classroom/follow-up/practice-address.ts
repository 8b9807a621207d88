import { practicePath, type PracticeAim } from '$lib/review/practice-link.ts';
import { siteAddress } from '../../browser/address.ts';

/** Undefined where there is nothing to practise, as after written questions alone. */
export const practiceAddress = (aims: readonly PracticeAim[]): string | undefined =>
  aims.length > 0 ? siteAddress(practicePath(aims)) : undefined;
