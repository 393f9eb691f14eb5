import { inSpokenUnit } from '../../referee/battle/lengths';
import { settings } from '../settings';

/** Some voices send their words to a server, and toys' names are the players' own. */
const deviceVoice = (): SpeechSynthesisVoice | undefined =>
  window.speechSynthesis?.getVoices().find(({ localService, lang }) => localService && lang.startsWith('en'));

// Browsers list their voices only some time after they are first asked.
deviceVoice();

export const canSpeak = (): boolean => deviceVoice() !== undefined;

/** Says a call aloud if the players want that, in place of any that is still being said. */
export function speak(text: string): void {
  const voice = deviceVoice();
  if (!voice) return;
  window.speechSynthesis.cancel();
  if (!settings.state.speak) return;
  const words = inSpokenUnit(text, settings.state.inches);
  window.speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

/** Call from a tap: phones let a page speak only once it has spoken from one. */
export function setSpeech(isOn: boolean, firstWords: string): void {
  settings.set({ speak: isOn && canSpeak(), wasOfferedSpeech: true });
  speak(firstWords);
}
