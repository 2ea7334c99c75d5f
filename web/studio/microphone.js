// Sends the microphone to the server as it is heard, and keeps it as a WAV file.
const WORKLET = `registerProcessor("tap", class extends AudioWorkletProcessor {
  held = [];
  process([[samples]]) {
    if (samples) this.held.push(...samples);
    if (this.held.length >= sampleRate / 40) {
      const toInteger = (sample) => 32767 * Math.max(-1, Math.min(sample, 1));
      this.port.postMessage(Int16Array.from(this.held.splice(0), toInteger));
    }
    return true;
  }
});`;

/** Resolves to a function that stops and returns the recording. `onFrame` gets each frame. */
export async function listen(avatar, onFrame, onEnd) {
  if (!navigator.mediaDevices)
    throw new Error(
      "A browser lends its microphone only to a page on this computer, or over HTTPS.",
    );
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  const input = await navigator.mediaDevices.getUserMedia({ audio });
  const context = new AudioContext();
  await context.audioWorklet.addModule(
    URL.createObjectURL(new Blob([WORKLET], { type: "text/javascript" })),
  );
  const address = new URL(
    `api/stream?rate=${context.sampleRate}&view=${avatar ? "avatar" : "head"}`,
    location.href,
  );
  const socket = new WebSocket(address.href.replace(/^http/, "ws"));
  const blocks = [];
  const tap = new AudioWorkletNode(context, "tap", {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  socket.onopen = () => {
    if (avatar) socket.send(avatar);
    context.createMediaStreamSource(input).connect(tap);
  };
  socket.onmessage = ({ data }) => onFrame(JSON.parse(data));
  socket.onclose = ({ reason }) => onEnd(reason);
  tap.port.onmessage = ({ data }) => {
    blocks.push(data);
    if (socket.readyState === WebSocket.OPEN) socket.send(data);
  };
  return () => {
    socket.onclose = null;
    socket.onmessage = null;
    tap.port.onmessage = null;
    socket.close();
    for (const track of input.getTracks()) track.stop();
    context.close();
    return wav(blocks, context.sampleRate);
  };
}

function wav(blocks, rate) {
  const size = blocks.reduce((sum, block) => sum + block.byteLength, 0);
  const numbers = (...values) => new Uint32Array(values);
  // 0x10001 is PCM in one channel; 0x100002 is two bytes a frame, of 16 bits.
  const header = [
    "RIFF",
    numbers(36 + size),
    "WAVEfmt ",
    numbers(16, 0x10001, rate, 2 * rate, 0x100002),
    "data",
    numbers(size),
  ];
  return new File([...header, ...blocks], "Microphone.wav");
}
