// The phones around the playhead, sliding past it.
const PIXELS_A_SECOND = 420;

/** `phones` holds [symbol, start, end], in order. */
export function drawRibbon(canvas, phones, time) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  const style = getComputedStyle(canvas);
  const colour = (name) => style.getPropertyValue(name);
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, {
    font: `18px ${style.fontFamily}`,
    textAlign: "center",
    textBaseline: "middle",
  });

  for (const [symbol, start, end] of phones) {
    const [left, right] = [start, end].map((edge) => width / 2 + (edge - time) * PIXELS_A_SECOND);
    if (right < 0) continue;
    if (left > width) break;
    const now = start <= time && time < end;
    context.fillStyle = colour(now ? "--accent" : "--chip");
    context.beginPath();
    context.roundRect(left + 1, 6, right - left - 2, height - 6, 6);
    context.fill();
    context.fillStyle = colour(now ? "--paper" : "--ink");
    context.fillText(symbol, (left + right) / 2, height / 2 + 4);
  }
  context.fillStyle = colour("--accent");
  context.fillRect(width / 2 - 1, 0, 2, 6);
}
