import type { APIRoute, GetStaticPaths } from 'astro';
import { painters } from '$components/tiles/drawing/art/index.ts';

export const getStaticPaths = (() =>
  Object.entries(painters).map(([name, paint]) => ({
    params: { name },
    props: { svg: paint() },
  }))) satisfies GetStaticPaths;

export const GET: APIRoute<{ svg: string }> = ({ props }) =>
  new Response(props.svg, { headers: { 'Content-Type': 'image/svg+xml' } });
