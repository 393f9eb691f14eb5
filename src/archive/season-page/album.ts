import type { Fighter } from '../../combat/campaign/entry';
import { SIZES } from '../../combat/rules/tables';
import { type Stroke, TOY_DRAWINGS } from '../../print/toy-drawings';
import { base64Of } from '../plain';
import { html, type Markup } from './markup';

interface PagePicture {
  readonly type: string;
  readonly bytes: Uint8Array | ArrayBuffer;
}

export type PictureOf = (id: string) => Promise<PagePicture | undefined> | PagePicture | undefined;

/** Other types, such as SVG, could hold more than a picture. */
export const isShowable = (picture: PagePicture | undefined): picture is PagePicture =>
  picture?.type === 'image/jpeg' || picture?.type === 'image/png';

/** Stands for a picture until the page is written out. Players' text cannot hold one, since its brackets are escaped. */
const SLOT = /<(\d+)>/;

const strokeOf = ([tag, attributes]: Stroke): Markup =>
  html`<${tag} ${Object.entries(attributes).map(([name, value]) => html`${name.replace('strokeWidth', 'stroke-width')}="${value}" `)}/>`;

/** A page's pictures. A portrait is held once, as a symbol, however many battles and maps show it. */
export class Album {
  readonly #ids: readonly string[];
  readonly #slots: ReadonlyMap<string | undefined, number>;
  readonly #portraits = new Map<string, { readonly symbol: string; readonly url: Markup | undefined }>();

  /** `ids` are of the pictures that can be shown. */
  constructor(ids: readonly string[]) {
    this.#ids = ids;
    this.#slots = new Map(ids.map((id, slot) => [id, slot]));
  }

  photo(id: string | undefined): Markup | undefined {
    return this.#slots.has(id) ? html`<${this.#slots.get(id)}>` : undefined;
  }

  /** The page in pieces, with its pictures read one at a time. */
  async *filledIn({ text }: Markup, pictureOf: PictureOf): AsyncGenerator<string> {
    for (const [index, piece] of text.split(SLOT).entries()) {
      const picture = index % 2 === 1 ? await pictureOf(this.#ids[Number(piece)]) : undefined;
      if (index % 2 === 0) yield piece;
      else if (isShowable(picture)) yield `data:${picture.type};base64,${base64Of(new Uint8Array(picture.bytes))}`;
    }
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
