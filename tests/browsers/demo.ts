import demo from '../../fixtures/demo.json';
import { DEMO_SPEC } from '../../fixtures/demo-scene';
import type { Phone } from './phone';

export function tapOf(name: keyof typeof demo.objects) {
  const { x, y } = demo.objects[name].tap;
  return { x: x / DEMO_SPEC.camera.width, y: y / DEMO_SPEC.camera.width };
}

/** Measures from the knight to the robot, in centimetres. */
export async function shoot(phone: Phone) {
  await phone.measured();
  await phone.tapPicture(tapOf('knight'));
  await phone.sees(/Now tap its target/);
  await phone.tapPicture(tapOf('robot'));
  return Number((await phone.sees(/[\d.]+/, '[aria-label="The shot"] .gap'))[0]);
}

export async function openPhoto(phone: Phone, path: string) {
  await phone.press(/^Photo or demo$/, /^A photo$/);
  await phone.choose(path);
  await phone.sees(/Tap a toy/, '[aria-label="The shot"]');
}

const MOST_TRIES = 3;

/** On a busy machine WebKitGTK's camera can be lost for a moment after a change of screen. The app says so, and a player taps again. */
async function enlist(phone: Phone, name: keyof typeof demo.objects, count: RegExp) {
  const isLost = () => phone.run(() => /lost its place/.test(document.querySelector('.over-floor').textContent));
  for (let tries = 0; tries === 0 || (tries < MOST_TRIES && (await isLost())); tries++) {
    await phone.measured();
    await phone.tapPicture(tapOf(name));
  }
  await phone.sees(count);
}

/** From any screen, a battle of the knight against the robot on the live camera. */
export async function startBattle(phone: Phone) {
  await phone.press(/^Battle$/, /Sparring/, /^My floor$/);
  await enlist(phone, 'knight', /Red: 1\./);
  await phone.press(/^Blue$/);
  await enlist(phone, 'robot', /Blue: 1\./);
  await phone.press(/^Fight!$/, /^Red$/);
}
