import type { APIRoute } from 'astro';
import { sitePath } from '$components/browser/address.ts';

export const GET: APIRoute = () =>
  Response.json({
    name: 'Solvable',
    short_name: 'Solvable',
    description: 'Learn algorithms through four small puzzle games.',
    lang: 'en',
    id: sitePath('/'),
    start_url: sitePath('/'),
    scope: sitePath('/'),
    display: 'standalone',
    background_color: '#f8f3e8',
    theme_color: '#f8f3e8',
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: sitePath(`/icon-${side}.png`),
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
