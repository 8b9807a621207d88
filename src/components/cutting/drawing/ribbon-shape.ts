const HALF_WAVE = 30;

/** A gentle wave from the current point. Run backwards, it retraces the same curve. */
function wave(length: number, height: number, backwards = false): string {
  const humps = Math.max(1, Math.round(length / HALF_WAVE));
  const step = ((backwards ? -length : length) / humps).toFixed(2);
  const lift = (backwards && humps % 2 === 0 ? 1 : -1) * height * 0.2;
  return `q${Number(step) / 2} ${lift.toFixed(1)} ${step} 0${`t${step} 0`.repeat(humps - 1)}`;
}

/** A strip with swallow-tailed ends, centred on y = 0. */
export function ribbonOutline(left: number, right: number, height: number): string {
  const [length, half] = [right - left, height / 2];
  const notch = Math.min(height * 0.25, length / 6);
  const rightTail = `l${-notch} ${half}l${notch} ${half}`;
  return `M${left} ${-half}${wave(length, height)}${rightTail}${wave(length, height, true)}l${notch} ${-half}z`;
}

export const ribbonThread = (left: number, right: number, height: number, y: number): string =>
  `M${left} ${y}${wave(right - left, height)}`;

export const ribbonColour = (index: number): string =>
  `var(--kind-${[2, 1, 4, 3, 6, 5, 7][index % 7]})`;

export const STAR = 'M0-8l2.4 5 5.4.7-4 3.8 1 5.4L0 4.3l-4.8 2.6 1-5.4-4-3.8 5.4-.7z';
export const FLAME =
  'M0 0c-11 0-17-7-17-15 0-7 4-10 7-15 1 3 2 4 4 5 0-6 3-11 8-14 0 8 15 12 15 24C17-7 11 0 0 0z';
