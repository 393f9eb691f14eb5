import type { Command } from 'commander';
import { repeated } from '../measure/flags';
import { withReferenceOptions } from '../measure/reference-options';
import type { TrackFlags } from '../track/arguments';

export function addTrack(program: Command): void {
  const command = program
    .command('track')
    .description('follow units and knocked-off parts through a video; pixels and gravity belong to its first frame')
    .argument('<video>', 'a video file, such as MP4, MOV or WebM; it is decoded by ffmpeg from the PATH');
  withReferenceOptions(command)
    .requiredOption(
      '--unit <ID=X,Y[,SIZE]>',
      'a name, a pixel on the toy, and figure, steed, vehicle or titan; once for each',
      repeated('--unit'),
    )
    .option('--annotate <OUT.mp4>', 'write the video with the units and parts drawn on it')
    .option('--debug <DIR>', "write each stage's picture into this folder")
    .option('--json', 'print one line of JSON for each frame')
    .action(async (video: string, flags: TrackFlags) => (await import('../track/track')).track(video, flags));
}
