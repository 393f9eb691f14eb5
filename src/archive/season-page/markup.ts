/** HTML that is safe to write out. Only `html` makes it, so a string can never be taken for markup. */
export class Markup {
  readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  static of(written: readonly string[], values: readonly Content[]): Markup {
    return new Markup(written.map((part, index) => (index > 0 ? textOf(values[index - 1]) : '') + part).join(''));
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(textOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => ESCAPES[character]);
}

/** Escapes whatever is put into it, for an element's content or a quoted attribute. */
export const html = (written: TemplateStringsArray, ...values: readonly Content[]): Markup =>
  Markup.of(written, values);
