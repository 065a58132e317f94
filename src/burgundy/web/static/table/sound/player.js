/** Playing the sounds. A browser allows it only after a tap, and an iPhone asks anew after sleep. */

import { settings } from "../../base/settings.js";
import { VOICES } from "./voices.js";

/** @import {Note} from "./voices.js" */

const SILENT = 0.001;
const ATTACK_SECONDS = 0.005;
/** The part of its length that a voice holds, before it dies away. */
const HELD = 0.7;
const QUAVER_DEPTH = 0.07;
const NOISE_SECONDS = 0.25;

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {BaseAudioContext} context */
function noiseSource(context) {
  if (!noise) {
    const { sampleRate } = context;
    noise = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * NOISE_SECONDS) });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @param {number} start
 */
function sound(context, { wave, hertz, to = hertz, seconds, volume, throat, quaver }, start) {
  const end = start + seconds;
  const filter = new BiquadFilterNode(context, {
    type: wave === "noise" ? "bandpass" : "lowpass",
    frequency: throat ?? context.sampleRate / 2,
  });
  const tone = wave === "noise" ? null : new OscillatorNode(context, { type: wave });
  const { frequency } = tone ?? filter;
  frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);

  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  if (throat) loudness.gain.setValueAtTime(volume, start + HELD * seconds);
  loudness.gain.exponentialRampToValueAtTime(SILENT, end);

  const sources = [tone ?? noiseSource(context)];
  sources[0].connect(filter).connect(loudness).connect(context.destination);
  if (quaver) {
    const shake = new OscillatorNode(context, { frequency: quaver });
    shake.connect(new GainNode(context, { gain: QUAVER_DEPTH * hertz })).connect(frequency);
    sources.push(shake);
  }
  for (const source of sources) {
    source.start(start);
    source.stop(end);
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {string} name
 * @param {{step?: number, delay?: number}} options How high it has climbed, and seconds to wait.
 */
export function perform(context, name, { step = 0, delay = 0 } = {}) {
  for (const note of VOICES[name](step)) {
    sound(context, note, context.currentTime + delay + (note.at ?? 0));
  }
}

/**
 * @param {string} name
 * @param {{step?: number, delay?: number}} [options]
 */
export function playSound(name, options) {
  if (audio && !isAsleep(audio) && settings().sound) perform(audio, name, options);
}

/** @param {AudioContext} context Once it has run, it stops only when the system stops it. */
const isAsleep = (context) => context.state !== "running" && context.currentTime > 0;

let wasHidden = false;
document.addEventListener("visibilitychange", () => {
  wasHidden ||= document.hidden;
});

/** Call at each tap. After sleep an iPhone's old context may say that it runs, and stay mute. */
export function allowSound() {
  if (audio && (wasHidden || isAsleep(audio) || !settings().sound)) {
    audio.close().catch(() => {});
    audio = null;
  }
  wasHidden = false;
  if (!settings().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
