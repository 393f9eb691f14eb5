import { type Command, Option } from 'commander';

const reference = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.conflicts(
    ['marker', 'tape', 'tapeMarks', 'rectangle'].filter((name) => name !== option.attributeName()),
  );
};

/** Adds the options of `ReferenceFlags`. */
export const withReferenceOptions = (command: Command): Command =>
  command
    .addOption(reference('--marker <DICT:ID:MM>', 'use your own ArUco markers, such as DICT_5X5_50:0:50'))
    .addOption(reference('--tape [cm|inch]', 'read the ticks of a tape or ruler'))
    .addOption(reference('--tape-marks <X1,Y1,X2,Y2,CM>', 'two marks on a tape, and the length between them'))
    .addOption(
      reference('--rectangle <X1,Y1,…,X4,Y4,WIDTH,HEIGHT>', 'four corners in order, the first two WIDTH cm apart'),
    )
    .option('--focal-px <F>', 'the focal length in pixels, in place of what EXIF says or a guess')
    .option('--gravity <X,Y,Z>', 'down, in camera axes: x right, y down, z forward')
    .option('--ruler-mm <MM>', "what the printed sheet's 100 mm ruler really measures")
    .addOption(
      new Option('--trust <reference>', 'which to believe if the sheet and a tape disagree').choices(['sheet', 'tape']),
    );
