// A child's tap often comes twice. The second must not answer whatever has come up under the finger meanwhile.

/** Two taps this close, in milliseconds and in screen pixels, are one. */
const SHIELD_MS = 450;
const SHIELD_PX = 56;

function shield(x: number, y: number): void {
  const cover = Object.assign(document.createElement('div'), { className: 'tap-shield' });
  const [size, left, top] = [SHIELD_PX, x - SHIELD_PX / 2, y - SHIELD_PX / 2].map((length) => `${length}px`);
  Object.assign(cover.style, { position: 'fixed', zIndex: 99, width: size, height: size, left, top });
  // Nothing outside an open sheet can take a tap.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(cover);
  setTimeout(() => cover.remove(), SHIELD_MS);
}

/** A button that stays as it was, such as Undo, may be tapped as fast as anyone likes, unless it is in `data-asks`. */
export function shieldDoubleTaps(): void {
  const onClick = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const button = detail > 0 && (target as Element).closest('button');
    if (!button) return;
    const [words, isAnswer] = [button.textContent, button.closest('[data-asks]')];
    requestAnimationFrame(() => {
      if (isAnswer || !button.isConnected || button.textContent !== words) shield(clientX, clientY);
    });
  };
  document.addEventListener('click', onClick, { capture: true });
}
