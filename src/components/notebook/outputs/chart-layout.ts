import { min, pairs, range, ticks } from 'd3-array';
import { labelWidth } from '$components/chart/frame.ts';
import type { NumberAxis } from '$components/chart/scale.ts';
import { scalarText, shorten } from '$lib/notebook/output-text.ts';
import type { ChartOutput } from '$lib/notebook/outputs.ts';

type Span = readonly [from: number, to: number];

export interface ChartLayout {
  /** Named bars lie on their side, so that their names can be read on a phone. */
  readonly isSideways: boolean;
  /** For each series. A name is replaced by its place among the names. */
  readonly points: readonly (readonly (readonly [number, number])[])[];
  readonly names?: readonly string[];
  /** The stretch of the x axis that a bar covers. */
  barAt(x: number, series: number): Span;
  axes(width: number): { x: NumberAxis; y: NumberAxis };
}

const BAR_SHARE = 0.8;
const LONGEST_TICK = 12;

function tickText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && size < 1e-5))
    return Number(value.toPrecision(3)).toExponential();
  // Years read wrongly with a comma in them.
  return value.toLocaleString('en-GB', { maximumFractionDigits: 8, useGrouping: size >= 10_000 });
}

/** Counts get no ticks between whole numbers. */
function numberAxis(domain: readonly number[], amount: number, isWhole: boolean): NumberAxis {
  const [low, high] = [Math.min(...domain), Math.max(...domain)];
  const most = isWhole ? Math.max(1, Math.min(amount, Math.floor(high - low))) : amount;
  return { domain: low === high ? [low, low + 1] : [low, high], ticks: most, format: tickText };
}

export function layOutChart({
  kind,
  series,
  binWidth = 1,
  xTitle,
  yTitle,
}: ChartOutput): ChartLayout {
  const given = series.flatMap(({ points }) => points.map(([x]) => x));
  const isNamed = given.some((x) => typeof x === 'string');
  const names = isNamed ? [...new Set(given.map(scalarText))] : undefined;
  const places = new Map(names?.map((name, place) => [name, place]));
  const isSideways = isNamed && kind === 'bar';
  const hasBars = kind === 'bar' || kind === 'histogram';
  const points = series.map((each) =>
    each.points.map(([x, y]) => [places.get(scalarText(x)) ?? Number(x), y] as const),
  );
  const xs = [...new Set(points.flat().map(([x]) => x))].sort((a, b) => a - b);
  const ys = points.flat().map(([, y]) => y);
  const [first = 0, last = first] = [xs[0], xs.at(-1)];
  const pitch = kind === 'histogram' ? binWidth : (min(pairs(xs), ([a, b]) => b - a) ?? 1);
  const isWhole = xs.every(Number.isInteger);
  // A bin that holds one whole number stands over it.
  const lead = kind === 'histogram' && !(isWhole && binWidth === 1) ? 0 : pitch / 2;

  function barAt(x: number, index: number): Span {
    const share = kind === 'histogram' && series.length === 1 ? 1 : BAR_SHARE;
    const width = (pitch * share) / series.length;
    const from = x - lead + (pitch * (1 - share)) / 2 + index * width;
    return [from, from + width];
  }

  function placeAxis(width: number): NumberAxis {
    const domain = hasBars ? [first - lead, last - lead + pitch] : [first, last];
    if (!names) {
      const widest = Math.max(
        ...ticks(domain[0], domain[1], 5).map((x) => labelWidth(tickText(x))),
        20,
      );
      const axis = numberAxis(domain, Math.max(2, Math.min(10, width / (widest + 45))), isWhole);
      return { ...axis, nice: kind === 'scatter' };
    }
    const shortNames = names.map((name) => shorten(name, LONGEST_TICK));
    const room = Math.max(...shortNames.map(labelWidth)) + 12;
    const stride = Math.ceil((names.length * room) / (width - 60));
    return {
      domain: [-0.5, names.length - 0.5],
      ticks: range(0, names.length, stride),
      format: (place) => shortNames[place],
    };
  }

  function axes(width: number): { x: NumberAxis; y: NumberAxis } {
    const [low, high] = [Math.min(...ys), Math.max(...ys)];
    // A line far from zero would look flat if the axis reached down to zero.
    const startsAtZero = hasBars || ys.length === 0 || (low >= 0 && low <= high / 2);
    const amount = isSideways ? Math.max(2, width / 130) : 5;
    const domain = startsAtZero ? [0, ...ys] : ys;
    const values = { ...numberAxis(domain, amount, ys.every(Number.isInteger)), nice: true };
    const title = (text?: string): string | undefined => text && shorten(text, width / 8);
    if (!isSideways || !names) {
      return {
        x: { ...placeAxis(width), title: title(xTitle) },
        y: { ...values, title: title(yTitle) },
      };
    }
    return {
      x: { ...values, title: title(yTitle), grid: true },
      y: {
        domain: [0.5 - names.length, 0.5],
        ticks: names.map((_, place) => -place),
        format: (place) => shorten(names[-place], Math.floor(width / 20)),
        title: title(xTitle),
        grid: false,
      },
    };
  }

  return { isSideways, points, names, barAt, axes };
}
