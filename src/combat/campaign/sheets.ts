// R45's six sheets. A row's place in its list is its face on the die, less one.

export const SHEETS = ['story', 'start', 'forces', 'mission', 'objective', 'event'] as const;
export type CampaignSheet = (typeof SHEETS)[number];

export const ROWS = {
  story: ['sameGround', 'pursuit', 'strikeBack', 'newGround', 'revenge', 'prize'],
  start: ['apart', 'highGround', 'standoff', 'ambush', 'surrounded', 'scattered'],
  forces: ['equal', 'figures', 'extraAttacker', 'extraDefender', 'champion', 'latecomers'],
  mission: ['leader', 'guard', 'escort', 'delivery', 'race', 'hold'],
  objective: ['firstHit', 'recoverTwo', 'loseNobody', 'longShot', 'weakSide', 'highGround'],
  event: ['none', 'wind', 'fog', 'quake', 'lava', 'mud'],
} as const satisfies Record<CampaignSheet, readonly string[]>;
export type SheetRow<Name extends CampaignSheet> = (typeof ROWS)[Name][number];
