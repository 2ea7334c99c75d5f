// The studio: up to two takes, from files, the microphone, text or the chart, under one playhead.
import { decode } from "../assets.js";
import { $, offerViews, Transport } from "../transport.js";
import { Viewer } from "../viewer.js";
import { drawChart } from "./chart.js";
import { listen } from "./microphone.js";
import { Timeline } from "./timeline.js";
import { warp } from "./warp.js";

const same = (time) => time;
const cards = [...document.querySelectorAll(".take")];
/** For each card: its `source` (a name, and a sound or a query), `about`, `viewer` and `sound`. */
const takes = [null, null];
/** For each card, how many loads have begun. Only the newest is shown. */
const latest = [0, 0];
/** The card that a new take goes to, and the card whose sound is the clock. */
let chosen = 0;
let playing = 0;
/** The takes on screen, as the time line draws them. */
let rows = [];
let avatar = null;
let stopListening = null;
let transport;

function say(text, fault = false) {
  $("status").textContent = text;
  $("status").classList.toggle("fault", fault);
}

/** Wraps an action so that its failure is shown. */
function guarded(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      const unreachable = error instanceof TypeError; // which is how fetch fails
      say(unreachable ? "The studio has stopped. Start it again." : error.message, true);
    }
  };
}

async function post(path, { sound, query }, more = {}, character = avatar) {
  const parameters = new URLSearchParams({ ...query, ...more, avatar_bytes: character?.size ?? 0 });
  const body = new Blob([character ?? "", sound ?? ""]);
  const response = await fetch(`${path}?${parameters}`, { method: "POST", body });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

async function load(slot, source, { play = true, character = avatar } = {}) {
  const turn = ++latest[slot];
  say(`Working on ${source.name}…`);
  const take = await (await post("api/take", source, {}, character)).json();
  if (turn !== latest[slot]) return;
  const view = $("viewer").content.firstElementChild.cloneNode(true);
  const viewer = await Viewer.open(view, take, transport.redraw);
  if (turn !== latest[slot]) return viewer.stage.dispose();
  discard(slot);
  cards[slot].querySelector(".viewer, .empty").replaceWith(view);
  cards[slot].querySelector(".name").textContent = source.name;
  const sound = URL.createObjectURL(new Blob([decode(take.sound)], { type: "audio/mpeg" }));
  takes[slot] = { source, viewer, about: take.about, sound };
  playFrom(slot);
  say(take.about.notes.join(". "));
  if (play) transport.toggle();
}

function discard(slot) {
  takes[slot]?.viewer.stage.dispose();
  URL.revokeObjectURL(takes[slot]?.sound);
  takes[slot] = null;
}

/** Makes a take's sound the clock, and warps the other onto it. */
function playFrom(slot, time = 0) {
  playing = slot;
  const clock = takes[slot];
  rows = [];
  takes.forEach((take, index) => {
    if (!take || cards[index].hidden) return;
    rows.push({
      about: take.about,
      viewer: take.viewer,
      slot: index,
      fromClock: take === clock ? same : warp(clock.about, take.about),
      toClock: take === clock ? same : warp(take.about, clock.about),
    });
  });
  transport.sound.src = clock.sound;
  transport.duration = clock.about.duration;
  transport.seek(time);
}

function choose(slot) {
  const time = rows.find((row) => row.slot === slot)?.fromClock(transport.sound.currentTime) ?? 0;
  chosen = slot;
  cards.forEach((card, index) => {
    card.querySelector(".choose").ariaPressed = index === slot;
  });
  if (takes[slot] && playing !== slot) playFrom(slot, time);
}

function compare() {
  const comparing = cards[1].hidden;
  cards[1].hidden = !comparing;
  $("compare").ariaPressed = comparing;
  document.body.classList.toggle("comparing", comparing);
  if (takes[0]) playFrom(0);
  choose(Number(comparing));
}

function open(slot, file) {
  if (/\.(glb|vrm)$/i.test(file.name)) return useAvatar(file);
  return load(slot, { name: file.name, sound: file });
}

/** Shows every take on a character's file, or with null on our head. */
async function useAvatar(file) {
  for (const [slot, take] of takes.entries()) {
    if (take) await load(slot, take.source, { play: false, character: file });
  }
  avatar = file;
  $("avatar").textContent = file ? "Our head" : "Avatar…";
  const cutaway = document.querySelector("[value=cutaway]");
  if (file && cutaway.ariaPressed === "true") {
    if (document.body.matches(".no-face")) document.querySelector("[value=face]").click();
    cutaway.click();
  }
  cutaway.hidden = Boolean(file);
}

function showListening(listening) {
  $("speak").textContent = listening ? "Stop" : "Speak";
  $("speak").ariaPressed = listening;
  for (const control of document.querySelectorAll("[data-idle]")) control.inert = listening;
}

async function startSpeaking() {
  if (!takes[chosen]) {
    await load(chosen, { name: "Microphone", query: { phones: "sil" } }, { play: false });
  }
  // Frames can come faster than the screen draws, so only the newest waits to be shown.
  let waiting = null;
  const show = () => {
    takes[chosen].viewer.show(waiting);
    waiting = null;
    document.body.dataset.live = true;
  };
  const onFrame = (frame) => {
    if (!waiting) requestAnimationFrame(show);
    waiting = frame;
  };
  const onEnd = guarded(async (reason) => {
    await stopSpeaking();
    if (reason) say(reason, true);
  });
  stopListening = await listen(avatar, onFrame, onEnd);
  transport.sound.pause();
  transport.duration = null;
  showListening(true);
  say("Listening. Press Stop to go over what you said.");
}

function stopSpeaking() {
  const sound = stopListening();
  stopListening = null;
  showListening(false);
  return load(chosen, { name: "Microphone", sound });
}

async function download() {
  const { source } = takes[playing];
  const { value, dataset } = $("format").selectedOptions[0];
  say(`Making the ${value} file…`);
  const response = await post("api/download", source, { format: value });
  const href = URL.createObjectURL(await response.blob());
  const name = `${source.name.replace(/\.\w{2,4}$/, "").slice(0, 60)}.${dataset.suffix}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(JSON.parse(response.headers.get("Dorsum-Notes")).join(". "));
}

function onFile(input, action) {
  input.onchange = guarded(async () => {
    const [file] = input.files;
    input.value = "";
    if (file) await action(file);
  });
}

function onDrop(event) {
  event.preventDefault();
  if (stopListening) return;
  const slot = cards.indexOf(event.target.closest?.(".take"));
  if (slot >= 0) choose(slot);
  const [file] = event.dataTransfer.files;
  if (file) guarded(open)(chosen, file);
}

function connectControls() {
  $("open").onclick = () => $("file").click();
  $("avatar").onclick = guarded(() => (avatar ? useAvatar(null) : $("character").click()));
  onFile($("file"), (file) => open(chosen, file));
  onFile($("character"), useAvatar);
  $("speak").onclick = guarded(() => (stopListening ? stopSpeaking() : startSpeaking()));
  $("compare").onclick = compare;
  $("download").onclick = guarded(download);
  $("words").onsubmit = (event) => {
    event.preventDefault();
    const query = { text: $("text").value, language: $("language").value };
    guarded(load)(chosen, { name: query.text, query });
  };
  $("sounds").onclick = () => {
    $("chart").hidden = !$("chart").hidden;
    $("sounds").ariaPressed = !$("chart").hidden;
  };
  cards.forEach((card, slot) => {
    card.querySelector(".choose").onclick = () => choose(slot);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", onDrop);
}

/** Fills the list of formats and the chart of sounds, which the server knows. */
async function offerChoices() {
  const { formats, chart } = await (await fetch("api/choices")).json();
  for (const [name, suffix] of Object.entries(formats)) {
    const label = name === suffix.toLowerCase() ? `.${suffix}` : `${name} (.${suffix})`;
    const option = new Option(label, name, false, name === "glb");
    option.dataset.suffix = suffix;
    $("format").add(option);
  }
  drawChart($("chart"), chart, (symbol, title) => {
    guarded(load)(chosen, { name: `${symbol}: ${title}`, query: { sound: symbol } });
  });
}

export async function startStudio() {
  const timeline = new Timeline($("timeline"), (time) => transport.seek(time));
  transport = new Transport((time) => {
    for (const { viewer, fromClock, slot } of rows) {
      const moment = fromClock(time).toFixed(3);
      cards[slot].dataset.time = moment;
      viewer.draw(Number(moment));
    }
    timeline.draw(rows, time, takes[playing].about.duration);
  });
  offerViews(transport.redraw);
  new ResizeObserver(transport.redraw).observe($("takes"));
  connectControls();
  await offerChoices();
  const text = "Hello, watch my mouth.";
  await load(0, { name: text, query: { text } }, { play: false });
  say("Drop in a recording, press Speak, or type some words.");
}
