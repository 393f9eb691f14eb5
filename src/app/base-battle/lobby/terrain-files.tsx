import { type ReactElement, useState } from 'react';
import { slugOf } from '../../../base-battle/terrain/built-in';
import type { DuelTerrain } from '../../../base-battle/terrain/terrain';
import { MOST_TERRAIN_MEGABYTES, makeTerrainFile, parseTerrain } from '../../../base-battle/terrain/terrain-file';
import { faultyFile, type JsonFile } from '../../../text/json-file';
import { Button } from '../../kit/button';
import { FileButton } from '../../kit/file-button';
import { Notice } from '../../kit/notice';
import { saveFile } from '../../kit/save-file';

async function readTerrain(file: File): Promise<JsonFile<DuelTerrain>> {
  if (file.size > MOST_TERRAIN_MEGABYTES * 1e6) return faultyFile(`it is over ${MOST_TERRAIN_MEGABYTES} MB`);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? parseTerrain(new Uint8Array(bytes)) : faultyFile('it could not be read');
}

interface Props {
  readonly chosen: DuelTerrain;
  readonly onLoad: (terrain: DuelTerrain) => void;
  /** Given when the chosen terrain is the player's own. */
  readonly onRemove?: () => void;
}

export function TerrainFiles({ chosen, onLoad, onRemove }: Props): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const [removed, setRemoved] = useState<DuelTerrain | null>(null);
  const remove = (): void => {
    setRemoved(chosen);
    onRemove?.();
  };
  const bringBack = (terrain: DuelTerrain): void => {
    setRemoved(null);
    onLoad(terrain);
  };
  const load = async (file: File): Promise<void> => {
    const parsed = await readTerrain(file);
    setProblem(parsed.ok ? null : `Cannot use ${file.name}: ${parsed.fault}.`);
    if (parsed.ok) onLoad(parsed.value);
  };
  const save = (): void =>
    void saveFile(`${slugOf(chosen.name)}.json`, new Blob([makeTerrainFile(chosen)], { type: 'application/json' }));
  return (
    <>
      <h2>Make your own</h2>
      <p className="quiet">Save a terrain as a file, change it in a text editor, and load it here.</p>
      {problem && <Notice tone="problem">{problem}</Notice>}
      {removed && (
        <Notice action={<Button onClick={() => bringBack(removed)}>Bring back</Button>}>
          <bdi>{removed.name}</bdi> is removed.
        </Notice>
      )}
      <div className="row">
        <Button icon="page" onClick={save}>
          Save file
        </Button>
        <FileButton icon="plus" label="Terrain file" onChosen={([file]) => load(file)}>
          Load file
        </FileButton>
        {onRemove && (
          <Button icon="eraser" onClick={remove}>
            Remove {chosen.name}
          </Button>
        )}
      </div>
    </>
  );
}
