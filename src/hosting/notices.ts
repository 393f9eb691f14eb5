// The file of licences that the build writes, and the app shows.

export const NOTICES_FILE = 'notices.txt';

export interface Section {
  readonly title: string;
  readonly text: string;
}

/** No licence's own text has such a line. */
const RULE = `${'=~'.repeat(40)}\n`;

export const noticesOf = (sections: readonly Section[]): string =>
  sections.map(({ title, text }) => `${RULE}${title}\n\n${text.trim()}\n\n`).join('');

export function sectionsOf(notices: string): Section[] {
  const [, ...sections] = notices.split(RULE);
  return sections.map((section) => {
    const [title, ...lines] = section.split('\n');
    return { title, text: lines.join('\n').trim() };
  });
}
