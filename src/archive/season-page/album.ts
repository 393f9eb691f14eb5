import type { Fighter } from '../../combat/campaign/entry';
import { SIZES } from '../../combat/rules/tables';
import { type Stroke, TOY_DRAWINGS } from '../../print/toy-drawings';
import { base64Of } from '../plain';
import { html, type Markup } from './markup';

interface PagePicture {
  readonly type: string;
  readonly bytes: Uint8Array | ArrayBuffer;
}

export type PictureOf = (id: string) => PagePicture | undefined;

/** Undefined for anything but a JPEG or a PNG: other types, such as SVG, could hold more than a picture. */
function dataUrlOf(picture: PagePicture | undefined): string | undefined {
  if (picture?.type !== 'image/jpeg' && picture?.type !== 'image/png') return undefined;
  return `data:${picture.type};base64,${base64Of(new Uint8Array(picture.bytes))}`;
}

const strokeOf = ([tag, attributes]: Stroke): Markup =>
  html`<${tag} ${Object.entries(attributes).map(([name, value]) => html`${name.replace('strokeWidth', 'stroke-width')}="${value}" `)}/>`;

/** A page's pictures. A portrait is held once, as a symbol, however many battles and maps show it. */
export class Album {
  readonly #pictureOf: PictureOf;
  readonly #portraits = new Map<string, { readonly symbol: string; readonly url: string | undefined }>();

  constructor(pictureOf: PictureOf) {
    this.#pictureOf = pictureOf;
  }

  photo(id: string | undefined): string | undefined {
    return id === undefined ? undefined : dataUrlOf(this.#pictureOf(id));
  }

  /** The address of the fighter's portrait, or else of a drawing of its size. */
  symbolOf({ portrait: id, size }: Pick<Fighter, 'portrait' | 'size'>): string {
    if (id === undefined) return `#${size}`;
    const portrait = this.#portraits.get(id) ?? { symbol: `portrait-${this.#portraits.size}`, url: this.photo(id) };
    this.#portraits.set(id, portrait);
    return `#${portrait.url ? portrait.symbol : size}`;
  }

  /** Of all that `symbolOf` has named so far. */
  symbols(): Markup {
    const drawings = SIZES.map(
      (size) =>
        html`<symbol id="${size}" viewBox="0 0 48 48"><g fill="none" stroke="var(--ink)" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">${TOY_DRAWINGS[size].map(strokeOf)}</g></symbol>`,
    );
    const portraits = [...this.#portraits.values()].map(
      ({ symbol, url }) =>
        url && html`<symbol id="${symbol}" viewBox="0 0 48 48"><image width="48" height="48" href="${url}"/></symbol>`,
    );
    return html`<svg class="symbols" aria-hidden="true">${drawings}${portraits}</svg>`;
  }
}

const PAINTED = ['red', 'blue', 'green', 'gold'];

/** The class that gives an army its colour. */
export const paintOf = (army: string): string => (PAINTED.includes(army) ? army : 'unpainted');
