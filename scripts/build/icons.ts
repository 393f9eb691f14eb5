import sharp from 'sharp';
import type { Plugin } from 'vite';

const DRAWING = 'public/icon.svg';
/** The drawing's own background. */
const YELLOW = '#ffc933';

interface Icon {
  readonly src: string;
  readonly sidePx: number;
  /** The drawing's share of the side, on a square that the phone crops to its own shape. */
  readonly share?: number;
}

const ANDROID_ICONS: readonly Icon[] = [
  { src: 'icon-192.png', sidePx: 192 },
  { src: 'icon-512.png', sidePx: 512 },
  // Android may keep only a circle of 80% of the side.
  { src: 'icon-maskable-512.png', sidePx: 512, share: 0.75 },
];
const APPLE_ICON: Icon = { src: 'apple-touch-icon.png', sidePx: 180, share: 0.9 };

export const MANIFEST_ICONS = ANDROID_ICONS.map(({ src, sidePx, share }) => ({
  src,
  sizes: `${sidePx}x${sidePx}`,
  type: 'image/png',
  purpose: share ? 'maskable' : 'any',
}));

function draw({ sidePx, share }: Icon): Promise<Buffer> {
  const margin = Math.round((sidePx * (1 - (share ?? 1))) / 2);
  const drawing = sharp(DRAWING).resize(sidePx - 2 * margin);
  const margins = { top: margin, right: margin, bottom: margin, left: margin, background: YELLOW };
  return (share ? drawing.flatten({ background: YELLOW }).extend(margins) : drawing).png().toBuffer();
}

/** Draws the home screen's icons from the one drawing. */
export const icons = (): Plugin => ({
  name: 'icons',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: APPLE_ICON.src }, injectTo: 'head' },
  ],
  async generateBundle() {
    for (const icon of [...ANDROID_ICONS, APPLE_ICON]) {
      this.emitFile({ type: 'asset', fileName: icon.src, source: await draw(icon) });
    }
  },
});
