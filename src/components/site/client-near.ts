import type { ClientDirective } from 'astro';

/**
 * `client:near` wakes an island a screen before it is reached, so that it is ready by then, or as
 * soon as it has been scrolled past, however quickly.
 */
const near: ClientDirective = (load, _options, island) => {
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      await (
        await load()
      )();
    },
    { root: document, rootMargin: '100000px 0px 100% 0px' },
  );
  for (const child of island.children) observer.observe(child);
};

export default near;
