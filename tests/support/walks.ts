import { makeFloor } from '../../fixtures/floors';
import { bodyOf, type Item } from '../../fixtures/items';
import { phoneCamera, renderScene } from '../../fixtures/scene';

/** Three toys on the floor and one on a hill, which is the last item. */
export function hillField(hill: Item['design'], seed: number): Item[] {
  const ground: Item = { design: hill, at: { x: 8, y: 36 }, seed };
  return [
    { design: 'minifigure', at: { x: -20, y: 4 }, seed, scale: 1.4 },
    { design: 'minifigure', at: ground.at, seed: seed + 6, scale: 1.4, baseCm: bodyOf(ground).heightCm },
    { design: 'tank', at: { x: 23, y: 6 }, seed: seed + 6, turnRadians: seed },
    { design: 'horse', at: { x: -22, y: 26 }, seed: seed + 4 },
    ground,
  ];
}

/** What a phone sees as it walks 40° round a field. */
export const walkRound = (items: readonly Item[], frames: number, width: number, floorSeed = 32) =>
  Array.from({ length: frames }, (_, frame) => {
    const view = {
      width,
      height: 0.75 * width,
      distanceCm: 78,
      target: { x: 0, y: 14 },
      azimuthDegrees: 40 * (frame / (frames - 1) - 0.5),
    };
    return renderScene({ camera: phoneCamera(view), floor: makeFloor('wood', floorSeed), items });
  });
