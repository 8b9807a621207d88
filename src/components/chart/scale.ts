import { extent } from 'd3-array';
import { scaleBand, scaleLinear, scaleLog } from 'd3-scale';
import { formatNumber } from '$lib/words.ts';

export type Value = number | string;

interface AnyAxis {
  title?: string;
  /** Lines across the plot at each tick. The y axis has them unless told otherwise. */
  grid?: boolean;
  /** Places the marks, and draws no ticks. */
  hidden?: boolean;
}

export interface NumberAxis extends AnyAxis {
  scale?: 'linear' | 'log';
  /** The numbers that must fit, in any order. */
  domain: readonly number[];
  /** Widens the domain to round numbers. */
  nice?: boolean;
  /** The ticks themselves, or roughly how many. */
  ticks?: number | readonly number[];
  format?: (value: number) => string;
}

/** Equal room for each value, from the left or from the top. */
export interface BandAxis extends AnyAxis {
  scale: 'band';
  domain: readonly Value[];
}

export type Axis = NumberAxis | BandAxis;

export interface Scale {
  /** In pixels; the middle of a band. Not finite for a value that has no place, such as log 0. */
  at(value: Value): number;
  /** Where a bar starts. */
  readonly base: number;
  /** Zero on an axis of numbers. */
  readonly bandwidth: number;
  readonly ticks: readonly { at: number; text: string }[];
}

const USUAL_TICKS = 5;
const MOST_DECIMALS = 6;

function plainNumber(value: number): string {
  let decimals = 0;
  while (decimals < MOST_DECIMALS && Number(value.toFixed(decimals)) !== value) decimals++;
  return formatNumber(value, decimals);
}

function bandScale({ domain }: BandAxis, range: readonly [number, number]): Scale {
  const names = domain.map(String);
  const bands = scaleBand(names, [Math.min(...range), Math.max(...range)]);
  const bandwidth = bands.bandwidth();
  const at = (value: Value): number => (bands(String(value)) ?? NaN) + bandwidth / 2;
  return { at, base: range[0], bandwidth, ticks: names.map((text) => ({ at: at(text), text })) };
}

/** D3 offers up to nine ticks for each power of ten, and says which of them to label. */
function logTicks(domain: number[], amount: number): number[] {
  const scale = scaleLog().domain(domain);
  const label = scale.tickFormat(amount, 'd');
  return scale.ticks(amount).filter((tick) => label(tick) !== '');
}

function numberScale(axis: NumberAxis, range: readonly [number, number]): Scale {
  const { ticks = USUAL_TICKS, format = plainNumber } = axis;
  const isLog = axis.scale === 'log';
  const fits = (value: number): boolean => Number.isFinite(value) && (!isLog || value > 0);
  const [low = isLog ? 1 : 0, most = low] = extent(axis.domain.filter(fits));
  const high = most > low ? most : isLog ? low * 10 : low + 1;
  const scale = isLog ? scaleLog([low, high], range) : scaleLinear([low, high], range);
  const amount = typeof ticks === 'number' ? ticks : ticks.length;
  if (axis.nice) scale.nice(amount);
  const values =
    typeof ticks !== 'number'
      ? ticks
      : isLog
        ? logTicks(scale.domain(), amount)
        : scale.ticks(amount);
  return {
    at: (value) => (fits(Number(value)) ? scale(Number(value)) : NaN),
    base: !isLog && low < 0 && high > 0 ? scale(0) : range[0],
    bandwidth: 0,
    ticks: values.map((value) => ({ at: scale(value), text: format(value) })),
  };
}

export function makeScale(axis: Axis, range: readonly [number, number]): Scale {
  const scale = axis.scale === 'band' ? bandScale(axis, range) : numberScale(axis, range);
  return axis.hidden ? { ...scale, ticks: [] } : scale;
}
