/** The theme's `--motion`, for animations and pauses that scripts time: 0 if the player asks for less motion. */
export const motionShare = (): number =>
  Number(getComputedStyle(document.documentElement).getPropertyValue('--motion'));
