import './band.css';
import type { ReactElement } from 'react';
import type { Band } from '../../combat/rules/tables';

/** Each band has a word and a shape (on a 24 × 24 grid) as well as a colour. */
export const BAND_LOOKS: Readonly<Record<Band, { readonly name: string; readonly shape: string }>> = {
  melee: { name: 'In reach', shape: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  close: { name: 'Close', shape: 'm12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z' },
  medium: { name: 'Medium', shape: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0' },
  long: { name: 'Long', shape: 'M12 3 22 20H2z' },
  far: { name: 'Far', shape: 'M12 2l10 10-10 10L2 12z' },
  outOfRange: { name: 'Too far', shape: 'm6 3 6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z' },
};

export const bandPaint = (band: Band): string => `var(--band-${band === 'melee' ? 'close' : band})`;

function BandShape({ band }: { readonly band: Band }): ReactElement {
  return (
    <svg className="band-shape" viewBox="0 0 24 24" aria-hidden="true">
      <path d={BAND_LOOKS[band].shape} />
    </svg>
  );
}

interface Props {
  readonly band: Band;
  readonly big?: boolean;
  /** Adds a question mark and breaks the rim. */
  readonly doubtful?: boolean;
}

export function BandBadge({ band, big, doubtful }: Props): ReactElement {
  return (
    <span
      className={`band ${big ? 'big' : ''} ${doubtful ? 'maybe' : ''}`}
      style={{ background: bandPaint(band) }}
      data-band={band}
    >
      <BandShape band={band} />
      {BAND_LOOKS[band].name}
      {doubtful && '?'}
    </span>
  );
}
