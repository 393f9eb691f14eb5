// The battle's noises are made here from a few tones, so there is nothing to download.
import type { Happening } from '../../combat/battle/state';
import { settings } from '../settings';

/** Its start and length in seconds, and its pitch in hertz at each end. */
type Note = readonly [startS: number, lengthS: number, fromHz: number, toHz: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly notes: readonly Note[];
  readonly buzzMs: number[];
}

const SOUNDS = {
  bang: {
    wave: 'sawtooth',
    notes: [
      [0, 0.35, 220, 30],
      [0, 0.2, 147, 45],
      [0.08, 0.4, 1400, 300],
    ],
    buzzMs: [140],
  },
  beep: { wave: 'sine', notes: [[0, 0.14, 880, 880]], buzzMs: [30] },
  fanfare: {
    wave: 'triangle',
    notes: [
      [0, 0.16, 392, 392],
      [0.16, 0.16, 523, 523],
      [0.32, 0.16, 659, 659],
      [0.48, 0.3, 784, 784],
      [0.8, 0.14, 659, 659],
      [0.95, 0.9, 784, 784],
      [0.95, 0.9, 523, 523],
    ],
    buzzMs: [90, 70, 90, 70, 300],
  },
} as const satisfies Record<string, Sound>;

const LOUDNESS = 0.25;

let speaker: AudioContext | undefined;

function sound({ wave, notes, buzzMs }: Sound): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) navigator.vibrate?.(buzzMs);
  if (!window.AudioContext) return;
  speaker ??= new AudioContext();
  // A phone puts it to sleep while the page is hidden.
  speaker.resume().catch(() => undefined);
  for (const [startS, lengthS, fromHz, toHz] of notes) {
    const [from, to] = [speaker.currentTime + startS, speaker.currentTime + startS + lengthS];
    const [tone, volume] = [new OscillatorNode(speaker, { type: wave }), new GainNode(speaker)];
    tone.frequency.setValueAtTime(fromHz, from).exponentialRampToValueAtTime(toHz, to);
    volume.gain.setValueAtTime(LOUDNESS, from).exponentialRampToValueAtTime(LOUDNESS / 100, to);
    tone.connect(volume).connect(speaker.destination);
    tone.start(from);
    tone.stop(to);
  }
}

/** The loudest of what the last tap brought about. */
export function soundOut(happenings: readonly Happening[]): void {
  const has = (...kinds: Happening['kind'][]): boolean => happenings.some(({ kind }) => kinds.includes(kind));
  if (settings.state.isMuted) return;
  if (has('over')) sound(SOUNDS.fanfare);
  else if (has('partLost', 'crippled', 'destroyed')) sound(SOUNDS.bang);
  else if (has('moved')) sound(SOUNDS.beep);
}
