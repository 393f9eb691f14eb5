import { type Remote, transfer } from 'comlink';
import type { Picture } from '../../vision/image/picture';
import { type Job, PATIENCE_S, VisionBridge } from './bridge';
import type { SearchStep } from './outlining';
import type { Vision } from './worker';

/** A still picture, which the screen keeps, or a live frame's pixels. */
export type Subject = ImageBitmap | Picture;

/** The second worker, which runs the segmenter while the first goes on with frames. */
export class DetectionWorker {
  readonly bridge = new VisionBridge('detection');
  private held: { readonly subject: WeakRef<Subject>; readonly generation: number } | null = null;
  private searches = 0;

  /** Null if there is no answer. The worker holds nothing that the page has not, so a dead one's replacement is asked again. */
  async ask<Answer>(subject: Subject, job: Job<Answer>): Promise<{ answer: Answer } | null> {
    const attempt = (): Promise<{ answer: Answer } | null> =>
      this.bridge.run(async (worker) => {
        await this.show(worker, subject);
        return { answer: await job(worker) };
      }, PATIENCE_S.wholePicture);
    const release = this.bridge.keepAwake();
    const reply = (await attempt()) ?? (await attempt());
    release();
    return reply;
  }

  /**
   * Runs a search one close look at a time, so that taps are answered between looks. `onFinds` gets all found so far,
   * whenever that changes. The answer is the whole list, or null if the search failed or is no longer wanted.
   */
  async search<Thing>(
    subject: Subject,
    begin: (worker: Remote<Vision>, id: string) => Promise<void>,
    { onFinds, isWanted }: { onFinds?: (things: Thing[]) => void; isWanted: () => boolean },
  ): Promise<Thing[] | null> {
    const id = String(++this.searches);
    const attempt = async (): Promise<Thing[] | null> => {
      let things: Thing[] = [];
      if (!isWanted() || !(await this.ask(subject, (worker) => begin(worker, id)))) return null;
      for (;;) {
        const step = (await this.bridge.run(
          async (worker) => await worker.step(id),
          PATIENCE_S.wholePicture,
        )) as SearchStep<Thing> | null;
        if (!step || !isWanted()) return null;
        if (step.done) return things;
        if (step.value) onFinds?.(step.value);
        things = step.value ?? things;
      }
    };
    const release = this.bridge.keepAwake();
    const things = (await attempt()) ?? (await attempt());
    void this.bridge.run((worker) => worker.endSearch(id));
    release();
    return things;
  }

  private async show(worker: Remote<Vision>, subject: Subject): Promise<void> {
    const { generation } = this.bridge.state;
    if (this.held?.subject.deref() === subject && this.held.generation === generation) return;
    const copy = 'data' in subject ? null : await createImageBitmap(subject);
    await worker.hold(copy ? transfer(copy, [copy]) : subject);
    this.held = { subject: new WeakRef(subject), generation };
  }
}
