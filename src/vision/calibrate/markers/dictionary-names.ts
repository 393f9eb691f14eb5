export const DICTIONARY_NAMES = [
  ...[4, 5, 6, 7].flatMap((bits) => [50, 100, 250, 1000].map((count) => `DICT_${bits}X${bits}_${count}`)),
  'DICT_ARUCO_ORIGINAL',
  'DICT_APRILTAG_16h5',
  'DICT_APRILTAG_25h9',
  'DICT_APRILTAG_36h10',
  'DICT_APRILTAG_36h11',
  'DICT_ARUCO_MIP_36h12',
];

/** OpenCV's spelling of a dictionary's name, given in either case, with or without "DICT_". */
export const dictionaryNamed = (typed: string): string | undefined =>
  DICTIONARY_NAMES.find((name) => [typed, `DICT_${typed}`].some((form) => form.toUpperCase() === name.toUpperCase()));
