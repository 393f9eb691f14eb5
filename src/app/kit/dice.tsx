import './dice.css';
import type { ReactElement } from 'react';
import { PIPS } from '../../print/pips';

/** A face that misses is drawn small and hollow, so that it differs by more than colour. */
export function DieFace({ face, misses }: { readonly face: number; readonly misses?: boolean }): ReactElement {
  return (
    <svg className={`die ${misses ? 'misses' : ''}`} viewBox="0 0 40 40" role="img" aria-label={String(face)}>
      <rect x="2" y="2" width="36" height="36" rx="9" />
      {PIPS[face - 1].map((cell) => (
        <circle key={cell} cx={11.5 + 8.5 * (cell % 3)} cy={11.5 + 8.5 * Math.floor(cell / 3)} r="3.4" />
      ))}
    </svg>
  );
}

export function Coin({ side }: { readonly side: 'heads' | 'tails' }): ReactElement {
  return (
    <svg className={`coin ${side}`} viewBox="0 0 40 40" role="img" aria-label={side}>
      <circle cx="20" cy="20" r="18" />
      {side === 'heads' ? (
        <path d="M14.5 18v2m11-2v2M13.5 25q6.5 6 13 0M13 12l1-4 3.5 2.5L20 7l2.5 3.5L26 8l1 4z" />
      ) : (
        <path d="m20 11 2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L11 17.6l6.3-.6z" />
      )}
    </svg>
  );
}

/** The faces from `lowestHit` upwards, and unless `brief` the others beside them, faintly. */
export function DiceThatHit({
  lowestHit,
  brief,
}: {
  readonly lowestHit: number;
  readonly brief?: boolean;
}): ReactElement {
  return (
    <span className="faces" role="img" aria-label={`Hits on ${lowestHit} to 6`}>
      {[1, 2, 3, 4, 5, 6].slice(brief ? lowestHit - 1 : 0).map((face) => (
        <DieFace key={face} face={face} misses={face < lowestHit} />
      ))}
    </span>
  );
}

/** Toss `coins` coins, and hit with at least `heads` heads. */
export function CoinsThatHit({ coins, heads }: { readonly coins: number; readonly heads: number }): ReactElement {
  const both = heads === coins;
  const words = coins === 1 ? 'Hits on heads' : `Hits on ${both ? 'both' : 'either'} of two heads`;
  return (
    <span className="faces" role="img" aria-label={words}>
      <Coin side="heads" />
      {coins > 1 && (both ? 'and' : 'or')}
      {coins > 1 && <Coin side="heads" />}
    </span>
  );
}
