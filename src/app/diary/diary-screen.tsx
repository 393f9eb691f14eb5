import '../kit/button.css';
import '../kit/form.css';
import './diary.css';
import type { ReactElement } from 'react';
import { idIn, useAddress } from '../shell/address';
import { HomePage } from './book/home-page';
import { SeasonPage } from './book/season-page';
import { SeasonsPage } from './book/seasons-page';
import { EntryPage } from './entry/entry-page';
import { ReplayPage } from './entry/replay-page';
import { CorrectionPage, HandPage } from './hand/hand-page';
import { NextPage } from './next/next-page';

function Page({ address }: { readonly address: readonly string[] }): ReactElement {
  const [, page, part = '', view, step] = address;
  switch (page) {
    case 'entry':
      if (view === 'correct') return <CorrectionPage id={idIn(part)} />;
      return view === 'replay' ? (
        <ReplayPage id={idIn(part)} step={Number(step) || undefined} />
      ) : (
        <EntryPage id={idIn(part)} />
      );
    case 'next':
      return <NextPage />;
    case 'hand':
      return <HandPage isScene={part === 'scene'} />;
    case 'seasons':
      return <SeasonsPage />;
    case 'season':
      return <SeasonPage id={idIn(part)} />;
    default:
      return <HomePage />;
  }
}

export default function DiaryScreen(): ReactElement {
  const address = useAddress();
  return (
    <div key={address.join('/')} className="diary">
      <Page address={address} />
    </div>
  );
}
