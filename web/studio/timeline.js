// The time line: each take's waveform and phones, then the curves, all under one playhead.
const SECONDS_A_PIXEL = 1 / 170;
// In pixels: the width of the labels, the heights of the three kinds of row, and the gap between.
const LABELS = 84;
const WAVE = 30;
const PHONES = 24;
const CURVE = 30;
const GAP = 4;
const COLOURS = ["#b83d52", "#1f74ad"];
// A phone that the network gives less than this chance is marked.
const UNSURE = 0.5;
// When the playhead leaves the view, it comes back this far from the left edge.
const LEAD_SHARE = 0.15;

export class Timeline {
  #canvas;
  #pen;
  #start = 0;
  #span = 1;
  #width = 0;

  constructor(canvas, seek) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext("2d");
    const scrub = (event) => seek(this.#timeAt(Math.max(event.offsetX, LABELS)));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      scrub(event);
    };
    canvas.onpointermove = (event) => {
      if (event.buttons) scrub(event);
    };
  }

  /** A row has a take's `about`, its `slot`, and `fromClock` and `toClock` to convert its times. */
  draw(rows, time, duration) {
    const curves = rows[0].about.curves;
    const height = rows.length * (WAVE + PHONES + GAP) + curves.length * CURVE + GAP;
    this.#resize(height);
    this.#follow(time, duration);

    let top = 0;
    for (const row of rows) {
      this.#drawWave(row, rows.length > 1 ? `Take ${"AB"[row.slot]}` : "Sound", top);
      this.#drawPhones(row, top + WAVE);
      top += WAVE + PHONES + GAP;
    }
    curves.forEach((_, index) => this.#drawCurve(rows, index, top + index * CURVE));
    this.#pen.fillStyle = "#26303a";
    this.#pen.fillRect(Math.min(this.#xAt(time), this.#width - 2), 0, 2, height);
  }

  #resize(height) {
    this.#canvas.style.height = `${height}px`;
    this.#width = this.#canvas.clientWidth;
    this.#canvas.width = this.#width * devicePixelRatio;
    this.#canvas.height = height * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
  }

  /** Keeps the playhead in view, a page at a time. */
  #follow(time, duration) {
    this.#span = Math.max(Math.min(duration, (this.#width - LABELS) * SECONDS_A_PIXEL), 0.01);
    const inView = this.#start <= time && time <= this.#start + this.#span;
    if (!inView) this.#start = time - LEAD_SHARE * this.#span;
    this.#start = Math.max(0, Math.min(this.#start, duration - this.#span));
  }

  #timeAt(x) {
    return this.#start + ((x - LABELS) / (this.#width - LABELS)) * this.#span;
  }

  #xAt(time) {
    return LABELS + ((time - this.#start) / this.#span) * (this.#width - LABELS);
  }

  /** Returns what a take's `values` are in one column of pixels. */
  #valueAt(x, values, { about, fromClock }) {
    return sample(values, fromClock(this.#timeAt(x)) / about.duration);
  }

  #label(text, y, fillStyle = "#5f6b76") {
    const font = "12px system-ui, sans-serif";
    Object.assign(this.#pen, { fillStyle, font, textAlign: "left", textBaseline: "middle" });
    this.#pen.fillText(text, 0, y);
  }

  #drawWave(row, name, top) {
    const middle = top + WAVE / 2;
    this.#label(name, middle, COLOURS[row.slot]);
    this.#pen.globalAlpha = 0.55;
    for (let x = LABELS; x < this.#width; x++) {
      const share = this.#valueAt(x, row.about.wave, row) / 100;
      const reach = Math.max(share * (WAVE / 2 - 1), 0.5);
      this.#pen.fillRect(x, middle - reach, 1, 2 * reach);
    }
    this.#pen.globalAlpha = 1;
  }

  #drawPhones({ about, toClock }, top) {
    this.#label("Phones", top + PHONES / 2);
    for (const [symbol, start, end, certainty = 1] of about.phones) {
      const left = Math.max(this.#xAt(toClock(start)), LABELS);
      const right = this.#xAt(toClock(end));
      const visible = right - left > 2 && left < this.#width;
      if (visible) chip(this.#pen, symbol, left, right, top, certainty < UNSURE);
    }
  }

  #drawCurve(rows, index, top) {
    const pen = this.#pen;
    const { name, low, high } = rows[0].about.curves[index];
    this.#label(name, top + CURVE / 2);
    pen.fillStyle = "#f6f8fa";
    pen.fillRect(LABELS, top + 1, this.#width, CURVE - 2);
    for (const row of rows) {
      pen.beginPath();
      for (let x = LABELS; x < this.#width; x++) {
        const share = (this.#valueAt(x, row.about.curves[index].values, row) - low) / (high - low);
        pen.lineTo(x, top + CURVE - 3 - Math.max(0, Math.min(share, 1)) * (CURVE - 6));
      }
      Object.assign(pen, { strokeStyle: COLOURS[row.slot], lineWidth: 1.5 }).stroke();
    }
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
  Object.assign(pen, {
    fillStyle: "#26303a",
    font: "14px system-ui, sans-serif",
    textAlign: "center",
  });
  if (right - left > 6)
    pen.fillText(symbol, (left + right) / 2, top + PHONES / 2 + 1, right - left);
}
