/** OpenCV's dictionaries, and how many markers each has. The page needs these without loading OpenCV. */
export const MARKER_COUNTS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(
    [4, 5, 6, 7].flatMap((bits) => [50, 100, 250, 1000].map((count) => [`DICT_${bits}X${bits}_${count}`, count])),
  ),
  DICT_ARUCO_ORIGINAL: 1024,
  DICT_APRILTAG_16h5: 30,
  DICT_APRILTAG_25h9: 35,
  DICT_APRILTAG_36h10: 2320,
  DICT_APRILTAG_36h11: 587,
  DICT_ARUCO_MIP_36h12: 250,
};

export const DICTIONARY_NAMES = Object.keys(MARKER_COUNTS);

/** What is wrong with an id, if anything. */
export const checkMarkerId = (dictionary: string, id: number): string | undefined =>
  Number.isInteger(id) && id >= 0 && id < MARKER_COUNTS[dictionary]
    ? undefined
    : `${dictionary} has no marker ${id}: give a whole number from 0 to ${MARKER_COUNTS[dictionary] - 1}.`;

/** OpenCV's spelling of a dictionary's name, given in either case, with or without "DICT_". */
export const dictionaryNamed = (typed: string): string | undefined =>
  DICTIONARY_NAMES.find((name) => [typed, `DICT_${typed}`].some((form) => form.toUpperCase() === name.toUpperCase()));
