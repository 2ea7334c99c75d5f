// One take on screen: its character in 3D and its side view. The page and the studio both use it.
import { decode } from "./assets.js";
import { SideView } from "./sideview.js";
import { Stage } from "./stage.js";

export class Viewer {
  /**
   * `element` holds a canvas, panes with a `data-pane`, and a `.side`.
   * `take` is what formats/html.py packed.
   */
  static async open(element, take, onChange) {
    const panes = [...element.querySelectorAll("[data-pane]")];
    const stage = await Stage.open(
      element.querySelector("canvas"),
      panes,
      decode(take.head),
      take.about,
      onChange,
    );
    for (const pane of panes) pane.ondblclick = () => stage.resetCameras();
    const side = new SideView(
      element.querySelector(".side"),
      take.about.layout,
      decode(take.numbers),
    );
    return Object.assign(new Viewer(), {
      stage,
      side,
      phones: take.about.phones,
      duration: take.about.duration,
    });
  }

  draw(time) {
    this.stage.draw(time);
    const [symbol] = this.phones.find(([, start, end]) => start <= time && time < end) ?? [""];
    this.side.draw(time, symbol);
  }

  /** Shows one frame of a live stream. */
  show({ tracks, side, phone }) {
    this.stage.show(tracks);
    this.side.show(side, phone);
  }
}
