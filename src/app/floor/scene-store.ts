import type { Png, SeenToy } from '../../referee/battle/looks';
import { applyCommand, type SceneCommand } from '../../vision/scene/commands';
import { EMPTY_SCENE, type Scene } from '../../vision/track/objects/scene';
import { Store } from '../store';

/** By an object's id, its latest picture. These stay out of the scene, which crosses to the worker and back. */
export const cutOuts = new Store<Readonly<Record<string, Png | undefined>>>({});

function withoutCutOut(command: SceneCommand): SceneCommand {
  if (command.type === 'remove') cutOuts.set({ [command.id]: undefined });
  if (command.type !== 'observe') return command;
  const { png, ...sighting }: SeenToy = command.sighting;
  if (png) cutOuts.set({ [command.id]: png });
  return { ...command, sighting };
}

/** The page's copy of the worker's scene. A command shows at once, and goes to the worker with the next frame. */
class SceneStore extends Store<Scene> {
  private unsent: SceneCommand[] = [];
  private count = 0;

  get hasUnsent(): boolean {
    return this.unsent.length > 0;
  }

  /** For an object that the page adds. The worker's own ids begin with other letters. */
  freshId(): string {
    return `t${++this.count}`;
  }

  command(...given: SceneCommand[]): void {
    const commands = given.map(withoutCutOut);
    this.unsent.push(...commands);
    if (commands.length > 0) this.replace(commands.reduce(applyCommand, this.state));
  }

  takeUnsent(): SceneCommand[] {
    return this.unsent.splice(0);
  }

  /** The worker has not yet heard what was said while it worked, so that is applied again. */
  receive(scene: Scene): void {
    this.replace(this.unsent.reduce(applyCommand, scene));
  }

  /** For a new worker, which knows nothing. */
  resend(): void {
    this.unsent = [{ type: 'set', scene: this.state }];
  }

  clear(): void {
    this.unsent = [];
    cutOuts.replace({});
    this.replace(EMPTY_SCENE);
  }
}

export const scene = new SceneStore(EMPTY_SCENE);
