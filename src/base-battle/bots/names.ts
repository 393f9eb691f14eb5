/** Weakest first. */
export const BOTS = ['random', 'greedy', 'search'] as const;
export type BotName = (typeof BOTS)[number];
