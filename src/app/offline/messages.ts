// What a page and the service worker say to each other. They may be of different versions, so only add to this.

export type Message =
  /** `script` is the page's entry script, which names its version. The answer is a `Stock`, on the message's port. */
  { readonly kind: 'take-stock'; readonly script: string } | { readonly kind: 'take-over' };

export interface Stock {
  /** Every file of the service worker's version is on the device. */
  readonly isWhole: boolean;
  /** The page is of the service worker's version. */
  readonly isCurrent: boolean;
}
