import { type Command, Option } from 'commander';
import { type MeasureFlags, repeated } from '../measure/flags';

const reference = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.conflicts(
    ['marker', 'tape', 'tapeMarks', 'rectangle'].filter((name) => name !== option.attributeName()),
  );
};

export function addMeasure(program: Command): void {
  program
    .command('measure')
    .description('measure between spots and toys in a photo, by the printed sheet or a tape in it')
    .argument('<photo>', 'a JPEG, PNG, WebP, AVIF or HEIC file')
    .addOption(reference('--marker <DICT:ID:MM>', 'use your own ArUco markers, such as DICT_5X5_50:0:50'))
    .addOption(reference('--tape [cm|inch]', 'read the ticks of a tape or ruler'))
    .addOption(reference('--tape-marks <X1,Y1,X2,Y2,CM>', 'two marks on a tape, and the length between them'))
    .addOption(
      reference('--rectangle <X1,Y1,…,X4,Y4,WIDTH,HEIGHT>', 'four corners in order, the first two WIDTH cm apart'),
    )
    .option('--focal-px <F>', 'the focal length in pixels, in place of what EXIF says')
    .option('--gravity <X,Y,Z>', 'down, in camera axes: x right, y down, z forward')
    .option('--ruler-mm <MM>', "what the printed sheet's 100 mm ruler really measures")
    .option('--point <X,Y>', 'a spot on the floor; give it once for each', repeated)
    .option('--toy <X,Y[,Z]>', 'a pixel on a toy, and the height in cm of what it stands on; once for each', repeated)
    .option('--find', 'list everything that stands or lies on the floor')
    .option('--annotate <OUT.png>', 'write the photo with what was measured drawn on it')
    .option('--json', 'print JSON')
    .action(async (photo: string, flags: MeasureFlags) => (await import('../measure/measure')).measure(photo, flags));
}
