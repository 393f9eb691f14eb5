import './notices.css';
import { type ReactElement, use } from 'react';
import { NOTICES_FILE, sectionsOf } from '../../hosting/notices';

async function fetchNotices(): Promise<string> {
  const response = await fetch(NOTICES_FILE);
  if (!response.ok) throw new Error(`The notices did not load: the server answered ${response.status}.`);
  return response.text();
}

const notices = fetchNotices();

export default function NoticesScreen(): ReactElement {
  return (
    <article className="notices-screen stack">
      <h1>Licences and thanks</h1>
      <p>Toy Rangefinder is free, and is built with these other people's free work.</p>
      {sectionsOf(use(notices)).map(({ title, text }) => (
        <details key={title} className="card">
          <summary>{title}</summary>
          <pre>{text}</pre>
        </details>
      ))}
    </article>
  );
}
