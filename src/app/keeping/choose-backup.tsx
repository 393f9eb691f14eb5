import type { ReactElement } from 'react';
import { FileButton } from '../kit/file-button';

export function ChooseBackup({ onChosen }: { readonly onChosen: (file: File) => void }): ReactElement {
  return (
    <FileButton icon="plus" accept=".zip,application/zip" onChosen={([file]) => onChosen(file)}>
      Import a backup
    </FileButton>
  );
}
