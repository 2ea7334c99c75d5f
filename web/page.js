// The exported page.
import { drawRibbon } from "./ribbon.js";
import { $, offerViews, Transport } from "./transport.js";
import { Viewer } from "./viewer.js";

export async function startPage() {
  const about = JSON.parse($("about").textContent);
  const transport = new Transport((time) => {
    viewer.draw(time);
    drawRibbon($("ribbon"), about.phones, time);
  });
  document.querySelector("[value=cutaway]").hidden = about.avatar;
  const take = { about, head: $("head").textContent, numbers: $("numbers").textContent };
  const viewer = await Viewer.open($("stage"), take, transport.redraw);
  for (const id of ["head", "numbers", "status"]) $(id).remove();
  transport.duration = about.duration;
  offerViews(transport.redraw);
  new ResizeObserver(transport.redraw).observe($("stage"));
}
