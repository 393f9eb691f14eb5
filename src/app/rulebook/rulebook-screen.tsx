import './rulebook.css';
import { type ReactElement, useState } from 'react';
import type { ReferenceOptions } from '../../print/reference-tables';
import { Button, Tile, Tiles } from '../kit/button';
import { Icon } from '../kit/icon';
import { Notice } from '../kit/notice';
import { saveFile } from '../kit/save-file';
import { ToyPicture } from '../kit/toy-picture';
import { CHAPTERS } from './chapters';

function PrintableReference(): ReactElement {
  const [options, setOptions] = useState<ReferenceOptions>({ micro: false, figuresOnly: false });
  const [failed, setFailed] = useState(false);
  const toggle = (name: keyof ReferenceOptions): void => setOptions({ ...options, [name]: !options[name] });
  async function download(): Promise<void> {
    try {
      const { referencePdf } = await import('../../print/reference');
      await saveFile(
        'toy-battle-reference.pdf',
        new Blob([new Uint8Array(await referencePdf(options))], { type: 'application/pdf' }),
      );
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }
  return (
    <section className="card stack">
      <h2>All the numbers on one page</h2>
      <Tiles>
        <Tile picture={<Icon name="micro" />} pressed={options.micro} onClick={() => toggle('micro')}>
          Micro scale
        </Tile>
        <Tile
          picture={<ToyPicture kind="figure" size={36} />}
          pressed={options.figuresOnly}
          onClick={() => toggle('figuresOnly')}
        >
          Figures only
        </Tile>
      </Tiles>
      <Button tone="primary" icon="print" big onClick={download}>
        Get the A4 page
      </Button>
      {failed && <Notice tone="problem">The page could not be made. Go online, reload, and try again.</Notice>}
    </section>
  );
}

export default function RulebookScreen(): ReactElement {
  return (
    <article className="rulebook">
      <h1>How to play</h1>
      {CHAPTERS.map(({ title, picture, text, chart }) => (
        <section key={title} className="card stack">
          {picture}
          <h2>{title}</h2>
          <p>{text}</p>
          {chart}
        </section>
      ))}
      <PrintableReference />
      <p className="quiet">The game is Epic Toy Cool Combat, by Reactorcore, who gave it to everyone.</p>
    </article>
  );
}
