/** Why a whole file cannot be used. `advice` follows the file's name: "… is not a zip file: …". */
export interface BadBackup {
  readonly kind: 'refused';
  readonly reason: 'unreadable-file' | 'too-large' | 'newer-version';
  readonly advice: string;
}

/** What a phone can hold in memory, at best. */
export const MOST_BACKUP_BYTES = 1e9;

export const unreadable = (advice: string): BadBackup => ({ kind: 'refused', reason: 'unreadable-file', advice });

export const TOO_LARGE: BadBackup = {
  kind: 'refused',
  reason: 'too-large',
  advice: 'would unpack to over 1 GB, which no backup does: choose the file that the app made.',
};
export const NOT_A_BACKUP = unreadable('is not a Toy Rangefinder backup: choose the zip file that the app made.');
export const DAMAGED = unreadable('is cut off or damaged: copy it again, or choose an earlier backup.');
