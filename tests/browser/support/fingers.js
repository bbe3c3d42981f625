/** Real touches, a frame of the held clock apart. */
export async function fingers(game) {
  const session = await game.page.context().newCDPSession(game.page);
  return async (type, touchPoints = []) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await game.frames();
    await game.pass(16);
  };
}

export async function centre(locator, id) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}
