// While the phone moves, its keyframes go to the detection worker, and the field that they show goes into the scene.

import { useEffect, useSyncExternalStore } from 'react';
import type { Camera } from '../../geometry/camera';
import { sum } from '../../geometry/statistics';
import { distance3 } from '../../geometry/vector';
import { sameHill } from '../../vision/reconstruct/hill';
import { sameThing } from '../../vision/reconstruct/reprojection';
import type { Field, Scanned } from '../../vision/reconstruct/scan/field';
import { stepsFrom } from '../../vision/reconstruct/scan/keyframes';
import { objectWithId, type Scene, type SceneObject } from '../../vision/track/objects/scene';
import { Store } from '../store';
import { floor, type Shown } from './floor';
import { isCorrected } from './measuring-toys';
import { scene } from './scene-store';

interface Scanning {
  /** The cameras of this walk's keyframes. */
  readonly keyframes: readonly Camera[];
  /** How many of them have been worked out. */
  readonly done: number;
  /** The objects that the walk has seen from more than one side. */
  readonly found: readonly string[];
}

const NO_WALK: Scanning = { keyframes: [], done: 0, found: [] };

export const scanning = new Store(NO_WALK);

/** About 8 MB each. With this many waiting, a new side is left until the phone comes by again. */
const MOST_WAITING = 5;

const movesIn = ({ objects }: Scene): number => sum(objects.map(({ moves }) => moves));

let walks = 0;

/** It holds only while nothing is moved. */
class LiveWalk {
  readonly moves = movesIn(scene.state);
  isOver = false;
  private readonly id = ++walks;
  private readonly waiting: Shown[] = [];
  private readonly timesS: number[] = [];
  /** By the survey's id, the objects that this walk added. */
  private readonly added = new Map<number, string>();
  private isTaking = false;
  private isWorking = false;

  async pass(camera: Camera): Promise<void> {
    if (this.isTaking || this.waiting.length >= MOST_WAITING || stepsFrom(scanning.state.keyframes, camera) < 1) return;
    this.isTaking = true;
    const shown = await floor.snapshot();
    this.isTaking = false;
    if (!shown || this.isOver) return;
    this.waiting.push(shown);
    this.timesS.push(shown.timeS);
    scanning.set({ keyframes: [...scanning.state.keyframes, shown.calibration.camera] });
    // One keyframe shows no more than a tap does, so a propped phone costs nothing.
    if (scanning.state.keyframes.length > 1 && !this.isWorking) await this.work();
  }

  end(): void {
    this.isOver = true;
    if (scanning.state.keyframes.length > 1) void floor.detection.bridge.run((worker) => worker.endWalk());
    scanning.replace(NO_WALK);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (let shown = this.waiting.shift(); shown; shown = this.waiting.shift()) {
      const { picture, calibration } = shown;
      const fields = await floor.detection.search<Field>(
        picture,
        (worker, id) => worker.scan(id, calibration, this.id),
        {
          isWanted: () => !this.isOver,
        },
      );
      if (this.isOver) return;
      scanning.set({ done: scanning.state.done + 1, found: fields ? this.merge(fields[0]) : scanning.state.found });
    }
    this.isWorking = false;
  }

  private merge({ things, hills }: Field): string[] {
    const sure = things.filter(({ sighting }) => sighting.views.length > 1);
    const unscanned = scene.state.hills.filter(
      (hill) => !hill.top && (hill.heightDeviationCm === 0 || !hills.some((own) => sameHill(own, hill))),
    );
    scene.command({ type: 'set', scene: { hills: [...unscanned, ...hills] } });
    for (const [key, id] of this.added) {
      if (sure.some((thing) => thing.id === key) || objectWithId(scene.state, id)?.isKept) continue;
      this.added.delete(key);
      scene.command({ type: 'remove', id });
    }
    return sure.map((thing) => this.observe(thing));
  }

  private observe({ id: key, sighting }: Scanned): string {
    const isIt = (object: SceneObject): boolean =>
      object.visibility !== 'gone' && (sameThing(object.sighting, sighting) || sameThing(sighting, object.sighting));
    const known = objectWithId(scene.state, this.added.get(key) ?? '') ?? scene.state.objects.find(isIt);
    const id = known?.id ?? scene.freshId();
    if (!known) this.added.set(key, id);
    const { position } = sighting.estimate.camera;
    const timeS =
      this.timesS[scanning.state.keyframes.findIndex((camera) => distance3(camera.position, position) === 0)];
    const facts = known?.isKept || known?.owner ? {} : { kind: sighting.kind };
    if (!isCorrected(known)) scene.command({ type: 'observe', id, sighting: { ...sighting, timeS }, facts });
    return id;
  }
}

/** While `isWanted`, the field is learned from each new side that the live camera comes to. */
export function useScanning(isWanted: boolean): void {
  const floorId = useSyncExternalStore(floor.subscribe, () => floor.state.floorId);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another floor needs another walk.
  useEffect(() => {
    if (!isWanted) return;
    let walk = new LiveWalk();
    const stop = floor.subscribe(() => {
      const { calibration, still, following } = floor.state;
      if (walk.moves !== movesIn(scene.state)) {
        walk.end();
        walk = new LiveWalk();
      }
      // A hand in a keyframe would be taken for a thing.
      if (calibration && !still && (following !== 'waiting' || scene.state.objects.length === 0))
        void walk.pass(calibration.camera);
    });
    return () => {
      stop();
      walk.end();
    };
  }, [isWanted, floorId]);
}
