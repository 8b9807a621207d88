import { count, formatNumber } from '../../words.ts';
import type { Findings } from '../sandbox.ts';
import { showPosition } from '../unit.ts';
import { few } from './phrases.ts';

export function narrateFindings(findings: Findings): string {
  const { total, fewest, cuts, unit, notDrawn, faults } = findings;
  if (total === 0) {
    return faults.length > 0
      ? 'No segments could be read.'
      : 'No segments yet. Draw, type or open some.';
  }
  const answer = `${count(total, 'segment')}, ${count(cuts.length, 'cut')}: at ${few(cuts, 12, (at) => showPosition(at, unit))}.`;
  const verdict =
    cuts.length > fewest.length
      ? `${notDrawn ? 'Earliest end does' : 'The dashed lines do'} it with ${formatNumber(fewest.length)}.`
      : 'That is the fewest.';
  const size = notDrawn ? ` ${notDrawn} So this is the answer alone.` : '';
  const warning =
    faults.length > 0 ? ' This answer holds only for the lines that could be read.' : '';
  return `${answer} ${verdict}${size}${warning}`;
}
