export const STANDARD_OPTIONS = { randomizer: 'die', micro: false, hardcore: false };
