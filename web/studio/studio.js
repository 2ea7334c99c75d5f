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
const latest = [0, 0];
let [chosen, heard] = [0, 0];
let rows = [];
let avatar = null;
let stopListening = null;
let transport;

function say(text, fault = false) {
  $("status").textContent = text;
  $("status").classList.toggle("fault", fault);
}

/** Wraps an action so that its failure is shown. */
const guarded = (action) => async (...values) => {
  try {
    await action(...values);
  } catch (error) {
    say(error instanceof TypeError ? "The studio has stopped. Start it again." : error.message, true);
  }
};

async function post(path, { sound, query }, more = {}, character = avatar) {
  const address = `${path}?${new URLSearchParams({ ...query, ...more, avatar_bytes: character?.size ?? 0 })}`;
  const response = await fetch(address, { method: "POST", body: new Blob([character ?? "", sound ?? ""]) });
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
  takes[slot] = { source, viewer, about: take.about, sound: URL.createObjectURL(new Blob([decode(take.sound)], { type: "audio/mpeg" })) };
  hear(slot);
  say(take.about.notes.join(". "));
  if (play) transport.toggle();
}

function discard(slot) {
  takes[slot]?.viewer.stage.dispose();
  URL.revokeObjectURL(takes[slot]?.sound);
  takes[slot] = null;
}

/** Makes a take's sound the clock, and warps the other onto it. */
function hear(slot, time = 0) {
  heard = slot;
  const clock = takes[slot];
  const shown = takes.flatMap((take, own) => (take && !cards[own].hidden ? [[take, own]] : []));
  rows = shown.map(([{ about, viewer }, own]) => ({
    about, viewer, slot: own,
    own: own === slot ? same : warp(clock.about, about),
    shared: own === slot ? same : warp(about, clock.about),
  }));
  transport.sound.src = clock.sound;
  transport.duration = clock.about.duration;
  transport.seek(time);
}

function choose(slot) {
  const time = rows.find((row) => row.slot === slot)?.own(transport.sound.currentTime) ?? 0;
  chosen = slot;
  cards.forEach((card, own) => (card.querySelector(".choose").ariaPressed = own === slot));
  if (takes[slot] && heard !== slot) hear(slot, time);
}

function compare() {
  const comparing = cards[1].hidden;
  cards[1].hidden = !comparing;
  $("compare").ariaPressed = comparing;
  document.body.classList.toggle("comparing", comparing);
  if (takes[0]) hear(0);
  choose(Number(comparing));
}

const open = (slot, file) => (/\.(glb|vrm)$/i.test(file.name) ? wear(file) : load(slot, { name: file.name, sound: file }));

async function wear(file) {
  for (const [slot, take] of takes.entries()) if (take) await load(slot, take.source, { play: false, character: file });
  avatar = file;
  $("avatar").textContent = file ? "Our head" : "Avatar…";
  const cutaway = document.querySelector("[value=cutaway]");
  if (file && cutaway.ariaPressed === "true") {
    if (document.body.matches(".no-face")) document.querySelector("[value=face]").click();
    cutaway.click();
  }
  cutaway.hidden = Boolean(file);
}

async function speak() {
  if (stopListening) {
    const sound = stopListening();
    stopListening = null;
    $("speak").textContent = "Speak";
    $("speak").ariaPressed = false;
    for (const control of document.querySelectorAll("[data-idle]")) control.inert = false;
    return load(chosen, { name: "Microphone", sound });
  }
  if (!takes[chosen]) await load(chosen, { name: "Microphone", query: { phones: "sil" } }, { play: false });
  let frame = null;
  const show = () => ((frame &&= void takes[chosen].viewer.show(frame)), (document.body.dataset.live = true));
  const onEnd = guarded(async (reason) => (await speak(), reason && say(reason, true)));
  stopListening = await listen(avatar, (newest) => (frame || requestAnimationFrame(show), (frame = newest)), onEnd);
  transport.sound.pause();
  transport.duration = null;
  for (const control of document.querySelectorAll("[data-idle]")) control.inert = true;
  $("speak").textContent = "Stop";
  $("speak").ariaPressed = true;
  say("Listening. Press Stop to go over what you said.");
}

async function download() {
  const { source } = takes[heard];
  const { value, dataset } = $("format").selectedOptions[0];
  say(`Making the ${value} file…`);
  const href = URL.createObjectURL(await (await post("api/animate", source, { format: value })).blob());
  const name = `${source.name.replace(/\.\w{2,4}$/, "").slice(0, 60)}.${dataset.suffix}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say("");
}

function onFile(input, action) {
  input.onchange = guarded(async () => {
    const [file] = input.files;
    input.value = "";
    if (file) await action(file);
  });
}

export async function startStudio() {
  const timeline = new Timeline($("timeline"), (time) => transport.seek(time));
  transport = new Transport((time) => {
    for (const { viewer, own, slot } of rows) viewer.draw(Number((cards[slot].dataset.time = own(time).toFixed(3))));
    timeline.draw(rows, time, takes[heard].about.duration);
  });
  offerViews(transport.redraw);
  new ResizeObserver(transport.redraw).observe($("takes"));

  $("open").onclick = () => $("file").click();
  $("avatar").onclick = guarded(() => (avatar ? wear(null) : $("character").click()));
  onFile($("file"), (file) => open(chosen, file));
  onFile($("character"), wear);
  $("speak").onclick = guarded(speak);
  $("compare").onclick = compare;
  $("download").onclick = guarded(download);
  $("words").onsubmit = (event) => {
    event.preventDefault();
    guarded(load)(chosen, { name: $("text").value, query: { text: $("text").value, language: $("language").value } });
  };
  $("sounds").onclick = () => ($("sounds").ariaPressed = !($("chart").hidden = !$("chart").hidden));
  cards.forEach((card, slot) => (card.querySelector(".choose").onclick = () => choose(slot)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const slot = cards.indexOf(event.target.closest?.(".take"));
    if (slot >= 0 && !stopListening) choose(slot);
    if (event.dataTransfer.files.length && !stopListening) guarded(open)(chosen, event.dataTransfer.files[0]);
  });

  const { formats, chart } = await (await fetch("api/choices")).json();
  for (const [name, suffix] of Object.entries(formats)) {
    const option = new Option(name === suffix.toLowerCase() ? `.${suffix}` : `${name} (.${suffix})`, name, false, name === "glb");
    option.dataset.suffix = suffix;
    $("format").add(option);
  }
  drawChart($("chart"), chart, (symbol, title) => guarded(load)(chosen, { name: `${symbol}: ${title}`, query: { sound: symbol } }));
  await load(0, { name: "Hello, watch my mouth.", query: { text: "Hello, watch my mouth." } }, { play: false });
  say("Drop in a recording, press Speak, or type some words.");
}
