import type { ClientDirective } from 'astro';

const OFF_SCREEN_MILLISECONDS = 300;

/**
 * `client:near` wakes an island a screen before it is reached, so that it is ready by then, or as
 * soon as it has been scrolled past, however quickly.
 */
const near: ClientDirective = (load, _options, island) => {
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const wake = await load();
      // Those on the screen go first.
      const { top, bottom } = entries[0].target.getBoundingClientRect();
      if (top > innerHeight || bottom < 0)
        await new Promise((resolve) => setTimeout(resolve, OFF_SCREEN_MILLISECONDS));
      await wake();
    },
    { root: document, rootMargin: '100000px 0px 100% 0px' },
  );
  for (const child of island.children) observer.observe(child);
};

export default near;
