/** "2030-01-02T18:30", by this device's clock, as people remember it. */
export const localMinute = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().replace(/:[^:]*$/, '');

/** "2030-01-02". */
export const localDay = (time: Date): string => localMinute(time).split('T')[0];
