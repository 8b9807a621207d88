/** A finger's path as the browser gets it from a screen, so that the page really scrolls. */
export async function swipe(page, from, [dx, dy], { rest = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', from);
  await page.waitForTimeout(rest);
  for (let step = 1; step <= 10; step++) {
    await send('touchMove', { x: from.x + (dx * step) / 10, y: from.y + (dy * step) / 10 });
  }
  // A finger that is still moving would fling the page on.
  await page.waitForTimeout(120);
  await send('touchEnd');
}

export async function middleOf(mark) {
  await mark.evaluate((element) =>
    element.scrollIntoView({ block: 'center', behavior: 'instant' }),
  );
  const { x, y, width, height } = await mark.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
