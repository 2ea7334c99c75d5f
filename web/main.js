// The exported page: its controls, with the sound as the clock.
import { drawRibbon } from "./ribbon.js";
import { SideView } from "./sideview.js";
import { Stage } from "./stage.js";

const STEP_SECONDS = 0.02;
const $ = (id) => document.getElementById(id);
const sound = $("sound");
const phones = JSON.parse($("phones").textContent);
let stage;
let sideView;
let pending = false;

function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

function draw() {
  pending = false;
  const time = Math.min(sound.currentTime, stage.duration);
  stage.draw(time);
  sideView.draw(time, phones.find(([, start, end]) => start <= time && time < end)?.[0] ?? "");
  drawRibbon($("ribbon"), phones, time);
  $("scrub").value = time;
  $("time").textContent = `${clock(time)} / ${clock(stage.duration)}`;
  $("play").textContent = sound.paused ? "Play" : "Pause";
  document.body.dataset.time = time.toFixed(2);
  if (!sound.paused) redraw();
}

function redraw() {
  if (pending || !stage) return;
  pending = true;
  requestAnimationFrame(draw);
}

function seek(time) {
  sound.currentTime = Math.max(0, Math.min(time, stage.duration));
  redraw();
}

function toggle() {
  // A pause that overtakes a play rejects it, and nothing is wrong.
  if (sound.paused) sound.play().catch(redraw);
  else sound.pause();
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { ArrowLeft: -STEP_SECONDS, ArrowRight: STEP_SECONDS }[event.key];
  if (event.key === " " && !event.target.matches("button, select")) toggle();
  else if (step && !event.target.matches("select")) seek(sound.currentTime + step * (event.shiftKey ? 50 : 1));
  else return;
  event.preventDefault();
}

function toggleView(button) {
  const view = $(button.value);
  if (!view.hidden && $("views").querySelectorAll("[aria-pressed=true]").length === 1) return;
  view.hidden = !view.hidden;
  button.ariaPressed = !view.hidden;
  redraw();
}

async function start() {
  const panes = [...document.querySelectorAll("[data-pane]")];
  stage = await Stage.open($("scene"), panes, decode($("head").textContent), redraw);
  sideView = new SideView($("side"), JSON.parse($("layout").textContent), decode($("numbers").textContent));
  for (const id of ["head", "numbers", "status"]) $(id).remove();
  $("scrub").max = stage.duration;
  $("scrub").oninput = () => seek($("scrub").valueAsNumber);
  $("play").onclick = toggle;
  $("speed").onchange = () => (sound.playbackRate = Number($("speed").value));
  $("loop").onclick = () => ($("loop").ariaPressed = sound.loop = !sound.loop);
  for (const button of $("views").children) button.onclick = () => toggleView(button);
  for (const pane of panes) pane.ondblclick = () => stage.resetCameras();
  for (const event of ["play", "pause", "seeked"]) sound.addEventListener(event, redraw);
  addEventListener("keydown", onKey);
  new ResizeObserver(redraw).observe($("stage"));
}

start().catch((error) => {
  $("status").textContent = `This page cannot draw the head. It needs WebGL 2. (${error.message})`;
});
