/** The loudspeaker. It sleeps between sounds, since a running audio context keeps the processor busy. */
import { RECIPES, type Cue } from './recipes';
import { perform } from './synth';

const AWAKE_SECONDS = 2;
/** A sound that could not start within this time is dropped, and does not come out of turn later. */
const LATE_MILLISECONDS = 400;

let audio: AudioContext | undefined;
let sleep: { at: number; timer?: ReturnType<typeof setTimeout> } = { at: 0 };

/** Sound may only start at a tap or a key, and iOS suspends it in the background. */
export function wakeSound(): void {
  try {
    // After a call or an alarm, iOS may never let it resume (WebAudio/web-audio-api#2585).
    if (audio?.state === 'interrupted') {
      void audio.close().catch(() => undefined);
      audio = undefined;
    }
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume().catch(() => undefined);
    stayAwake(0);
  } catch {
    // A device without sound plays in silence.
  }
}

export async function play(cue: Cue): Promise<void> {
  if (!audio) return;
  const asked = performance.now();
  stayAwake(0);
  if (audio.state !== 'running') await audio.resume().catch(() => undefined);
  if (audio.state !== 'running' || performance.now() - asked > LATE_MILLISECONDS) return;
  stayAwake(perform(audio, RECIPES[cue], audio.currentTime) - audio.currentTime);
}

function stayAwake(seconds: number): void {
  const milliseconds = 1000 * (seconds + AWAKE_SECONDS);
  if (performance.now() + milliseconds < sleep.at) return;
  clearTimeout(sleep.timer);
  const timer = setTimeout(() => void audio?.suspend().catch(() => undefined), milliseconds);
  sleep = { at: performance.now() + milliseconds, timer };
}
