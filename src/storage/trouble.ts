/** `full` and `unavailable` pass, and the work is tried again. The others will never be saved as they are. */
export interface Trouble {
  readonly kind: 'failed';
  readonly why: 'full' | 'unavailable' | 'unreadable' | 'invalid';
  readonly message: string;
}

export type Written = { readonly kind: 'ok' } | Trouble;

export const OK: Written = { kind: 'ok' };

const FULL: Trouble = { kind: 'failed', why: 'full', message: 'This device is full: free some space.' };
const UNAVAILABLE: Trouble = {
  kind: 'failed',
  why: 'unavailable',
  message: 'The browser will not open its storage just now.',
};

export const troubleOf = (error: unknown): Trouble =>
  (error as Error | null)?.name === 'QuotaExceededError' ? FULL : UNAVAILABLE;
