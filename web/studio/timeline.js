// The time line: each take's waveform and phones, then the curves, all under one playhead.
const SECONDS_A_PIXEL = 1 / 170;
const [LABELS, WAVE, PHONES, CURVE] = [84, 30, 24, 30];
const COLOURS = ["#b83d52", "#1f74ad"];
const UNSURE = 0.5;

export class Timeline {
  #canvas;
  #start = 0;
  #span = 1;

  constructor(canvas, seek) {
    this.#canvas = canvas;
    const scrub = (event) => seek(this.#start + (Math.max(event.offsetX - LABELS, 0) / (canvas.clientWidth - LABELS)) * this.#span);
    canvas.onpointerdown = (event) => (canvas.setPointerCapture(event.pointerId), scrub(event));
    canvas.onpointermove = (event) => event.buttons && scrub(event);
  }

  /** Each of `rows` has a take's `about`, its `slot`, and `own` and `shared` to convert its times. */
  draw(rows, time, duration) {
    const canvas = this.#canvas;
    const curves = rows[0].about.curves;
    const height = rows.length * (WAVE + PHONES + 4) + curves.length * CURVE + 4;
    canvas.style.height = `${height}px`;
    const width = canvas.clientWidth;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#span = Math.max(Math.min(duration, (width - LABELS) * SECONDS_A_PIXEL), 0.01);
    if (time < this.#start || time > this.#start + this.#span) this.#start = time - 0.15 * this.#span;
    this.#start = Math.max(0, Math.min(this.#start, duration - this.#span));
    const toX = (seconds) => LABELS + ((seconds - this.#start) / this.#span) * (width - LABELS);
    const columns = Array.from({ length: Math.max(width - LABELS, 0) }, (_, x) => this.#start + (x / (width - LABELS)) * this.#span);
    const label = (text, y, colour = "#5f6b76") => {
      Object.assign(pen, { fillStyle: colour, font: "12px system-ui, sans-serif", textAlign: "left", textBaseline: "middle" });
      pen.fillText(text, 0, y);
    };

    let top = 0;
    for (const { about, slot, own, shared } of rows) {
      label(rows.length > 1 ? `Take ${"AB"[slot]}` : "Sound", top + WAVE / 2, COLOURS[slot]);
      pen.globalAlpha = 0.55;
      columns.forEach((seconds, x) => {
        const reach = Math.max((sample(about.wave, own(seconds) / about.duration) / 100) * (WAVE / 2 - 1), 0.5);
        pen.fillRect(LABELS + x, top + WAVE / 2 - reach, 1, 2 * reach);
      });
      pen.globalAlpha = 1;
      label("Phones", (top += WAVE) + PHONES / 2);
      for (const [symbol, start, end, certainty = 1] of about.phones) {
        const [left, right] = [Math.max(toX(shared(start)), LABELS), toX(shared(end))];
        if (right - left > 2 && left < width) chip(pen, symbol, left, right, top, certainty < UNSURE);
      }
      top += PHONES + 4;
    }
    curves.forEach(({ name, low, high }, index) => {
      label(name, top + CURVE / 2);
      pen.fillStyle = "#f6f8fa";
      pen.fillRect(LABELS, top + 1, width, CURVE - 2);
      for (const { about, slot, own } of rows) {
        pen.beginPath();
        columns.forEach((seconds, x) => {
          const share = (sample(about.curves[index].values, own(seconds) / about.duration) - low) / (high - low);
          pen.lineTo(LABELS + x, top + CURVE - 3 - Math.max(0, Math.min(share, 1)) * (CURVE - 6));
        });
        Object.assign(pen, { strokeStyle: COLOURS[slot], lineWidth: 1.5 }).stroke();
      }
      top += CURVE;
    });
    pen.fillStyle = "#26303a";
    pen.fillRect(Math.min(toX(time), width - 2), 0, 2, height);
  }
}

/** Returns the value at a `share` of the way through some values. */
function sample(values, share) {
  const place = Math.max(0, Math.min(share || 0, 1)) * (values.length - 1);
  const [before, after] = [values[Math.floor(place)], values[Math.ceil(place)]];
  return before + (place % 1) * (after - before);
}

function chip(pen, symbol, left, right, top, unsure) {
  pen.beginPath();
  pen.roundRect(left + 1, top + 1, right - left - 2, PHONES - 2, 5);
  pen.fillStyle = unsure ? "#ffe9b8" : "#edf1f4";
  pen.fill();
  if (unsure) {
    pen.setLineDash([3, 2]);
    Object.assign(pen, { strokeStyle: "#b57b00", lineWidth: 1 }).stroke();
    pen.setLineDash([]);
  }
  Object.assign(pen, { fillStyle: "#26303a", font: "14px system-ui, sans-serif", textAlign: "center" });
  if (right - left > 6) pen.fillText(symbol, (left + right) / 2, top + PHONES / 2 + 1, right - left);
}
