// The side view in SVG. Each frame is a weighted sum of whole drawings;
// see render/viewer/packing.py.
function add(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

export class SideView {
  #layout;
  #drawings;
  #frames;
  #shapes;
  #phone;

  constructor(parent, layout, buffer) {
    this.#layout = layout;
    const size = 2 * layout.layers.reduce((sum, layer) => sum + layer.points, 0);
    this.#drawings = Array.from(
      { length: layout.drawings },
      (_, i) => new Float32Array(buffer, 4 * size * i, size),
    );
    this.#frames = new Int16Array(buffer, 4 * size * layout.drawings);

    const [left, bottom, width, height] = layout.frame;
    const svg = add(parent, "svg", {
      viewBox: [left, -bottom - height, width, height],
      "aria-hidden": true,
    });
    const upright = add(svg, "g", {
      transform: "scale(1 -1)",
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    });
    this.#shapes = layout.layers.map(({ name, fill, stroke, width }) =>
      add(upright, fill ? "polygon" : "polyline", {
        fill: fill ?? "none",
        stroke: stroke ?? "none",
        "stroke-width": width,
        "data-layer": name,
      }),
    );
    const write = ([text, x, y, size]) => {
      const style = {
        "font-size": size,
        fill: layout.ink,
        "text-anchor": "middle",
        "dominant-baseline": "central",
      };
      return Object.assign(add(svg, "text", { x, y: -y, ...style }), { textContent: text });
    };
    layout.labels.forEach(write);
    this.#phone = write(layout.phone);
  }

  draw(time, phone) {
    this.show(this.#valuesAt(time * this.#layout.rate), phone);
  }

  /** `values` are the drawings' weights and then the marks. */
  show(values, phone) {
    const { layers, marks, steps } = this.#layout;
    const [mean, ...drawings] = this.#drawings;
    const points = mean.slice();
    drawings.forEach((drawing, index) => {
      for (let i = 0; i < points.length; i++) points[i] += values[index] * drawing[i];
    });

    let start = 0;
    layers.forEach((layer, index) => {
      const shape = this.#shapes[index];
      const end = start + 2 * layer.points;
      shape.setAttribute("points", points.subarray(start, end).join(" "));
      start = end;
      if (layer.mark)
        shape.style.opacity = values[drawings.length + marks.indexOf(layer.mark)] / steps;
    });
    this.#phone.textContent = phone;
  }

  /** Returns the weights and then the marks, between two frames. */
  #valuesAt(frame) {
    const width = this.#drawings.length - 1 + this.#layout.marks.length;
    const last = this.#frames.length / width - 1;
    const [before, after] = [Math.floor(frame), Math.ceil(frame)].map(
      (i) => Math.min(i, last) * width,
    );
    return Array.from({ length: width }, (_, i) => {
      const [from, to] = [this.#frames[before + i], this.#frames[after + i]];
      return from + (frame % 1) * (to - from);
    });
  }
}
