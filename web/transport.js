// Play, scrub, loop and slow down, with the sound as the clock.
const STEP_SECONDS = 0.02;
const STEPS_WITH_SHIFT = 50;

export const $ = (id) => document.getElementById(id);

function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  const minutes = Math.floor(hundredths / 6000);
  const rest = ((hundredths % 6000) / 100).toFixed(2);
  return `${minutes}:${rest.padStart(5, "0")}`;
}

export class Transport {
  sound = $("sound");
  #duration = null;
  #pending = false;
  #draw;

  /** `draw` takes the time in seconds. */
  constructor(draw) {
    const sound = this.sound;
    this.#draw = draw;
    $("scrub").oninput = () => this.seek($("scrub").valueAsNumber);
    $("play").onclick = () => this.toggle();
    $("speed").onchange = () => {
      // The default rate outlasts a change of sound.
      sound.defaultPlaybackRate = Number($("speed").value);
      sound.playbackRate = sound.defaultPlaybackRate;
    };
    $("loop").onclick = () => {
      sound.loop = !sound.loop;
      $("loop").ariaPressed = sound.loop;
    };
    for (const event of ["play", "pause", "seeked"]) sound.addEventListener(event, this.redraw);
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Nothing is drawn while this is null. */
  set duration(seconds) {
    this.#duration = seconds;
    $("scrub").max = seconds;
    this.redraw();
  }

  redraw = () => {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => this.#frame());
  };

  seek(time) {
    this.sound.currentTime = Math.max(0, Math.min(time, this.#duration));
    this.redraw();
  }

  toggle() {
    // A pause that overtakes a play rejects it, and nothing is wrong.
    if (this.sound.paused && this.#duration !== null) this.sound.play().catch(this.redraw);
    else this.sound.pause();
  }

  #frame() {
    this.#pending = false;
    if (this.#duration === null) return;
    const time = Math.min(this.sound.currentTime, this.#duration);
    this.#draw(time);
    $("scrub").value = time;
    $("time").textContent = `${clock(time)} / ${clock(this.#duration)}`;
    $("play").textContent = this.sound.paused ? "Play" : "Pause";
    document.body.dataset.time = time.toFixed(2);
    if (!this.sound.paused) this.redraw();
  }

  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.matches("select, input:not([type=range])")) return;
    const step = { ArrowLeft: -STEP_SECONDS, ArrowRight: STEP_SECONDS }[event.key];
    if (event.key === " " && !event.target.matches("button")) this.toggle();
    else if (step)
      this.seek(this.sound.currentTime + step * (event.shiftKey ? STEPS_WITH_SHIFT : 1));
    else return;
    event.preventDefault();
  }
}

/** Lets the buttons in `#views` show and hide the parts of every viewer, down to the last. */
export function offerViews(onChange) {
  for (const button of $("views").children) {
    button.onclick = () => {
      const shown = button.ariaPressed === "true";
      if (shown && $("views").querySelectorAll("[aria-pressed=true]:not([hidden])").length === 1)
        return;
      button.ariaPressed = !shown;
      document.body.classList.toggle(`no-${button.value}`, shown);
      onChange();
    };
  }
}
