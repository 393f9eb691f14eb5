import { beforeEach, expect, test, vi } from 'vitest';

const track = { readyState: 'live', label: 'back', getSettings: () => ({}) };
const video = {
  srcObject: { getVideoTracks: () => [track] },
  readyState: 4,
  HAVE_CURRENT_DATA: 2,
  requestVideoFrameCallback: () => 1,
};

let frame: { close: () => void };

beforeEach(() => {
  frame = { close: vi.fn() };
  vi.resetModules();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('createImageBitmap', async () => frame);
});

async function liveFloor() {
  const { floor } = await import('../../../src/app/floor/floor');
  floor.watch(video);
  return floor;
}

test("a tap's frame is closed when the floor changes while the tap waits its turn", async () => {
  const floor = await liveFloor();
  vi.spyOn(floor.bridge, 'run').mockImplementation(async (job) => {
    await floor.remeasure();
    return job({});
  });
  expect(await floor.sightTap({ x: 1, y: 1 })).toBeNull();
  expect(frame.close).toHaveBeenCalled();
});

test("a tap's frame is closed when there is no worker to take it", async () => {
  const floor = await liveFloor();
  floor.bridge.set({ status: 'crashing' });
  expect(await floor.sightTap({ x: 1, y: 1 })).toBeNull();
  expect(frame.close).toHaveBeenCalled();
});
