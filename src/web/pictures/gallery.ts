import { element } from '../../support/element.js';
import { messageOf, unknownName } from '../../support/input-error.js';
import { byId, onClick, sentence } from '../page/dom.js';
import type { StatusLine } from '../page/status-line.js';
import { bloom } from './bloom.js';
import { harbour } from './harbour.js';
import { numbers } from './numbers.js';
import { orbits } from './orbits.js';
import { cropToSquare } from './own-image.js';

/** By the names that links use. */
const BUILT_IN = { harbour, orbits, bloom, numbers };
const OWN = 'your image';

/** The choice of picture, with Open and dropping. */
export class Gallery {
  private readonly choices = new Map<string, { input: HTMLInputElement; address: string }>();
  private shown = '';

  constructor(
    private readonly status: StatusLine,
    private readonly changed: () => void,
  ) {
    for (const [name, draw] of Object.entries(BUILT_IN)) this.add(name, new Blob([draw()], { type: 'image/svg+xml' }));
    const chooser = byId<HTMLInputElement>('image-file');
    onClick('open', () => chooser.click());
    chooser.addEventListener('change', () => {
      if (chooser.files?.[0]) this.open(chooser.files[0]);
      // Choosing the same file again is then a change too.
      chooser.value = '';
    });
    this.acceptDrops();
  }

  /** A link cannot hold the user's own image. */
  get nameForLink(): string | undefined {
    return this.shown === OWN ? undefined : this.shown;
  }

  /** Shows the picture that a link names. An unknown name gives the first picture, and what to tell the user. */
  showLinked(name: string | null): string | undefined {
    this.show(name);
    if (!name || name === this.shown) return undefined;
    return sentence(unknownName('picture', name, Object.keys(BUILT_IN)).message);
  }

  private show(name: string | null): void {
    const entries = [...this.choices];
    const [known, { input, address }] = entries.find(([other]) => other === name) ?? entries[0];
    this.shown = known;
    input.checked = true;
    byId('game').style.setProperty('--picture', `url("${address}")`);
    byId('game').dataset.picture = known;
  }

  private choose(name: string): void {
    this.show(name);
    this.changed();
  }

  private add(name: string, image: Blob): void {
    const replaced = this.choices.get(name);
    replaced?.input.parentElement?.remove();
    if (replaced) URL.revokeObjectURL(replaced.address);
    const address = URL.createObjectURL(image);
    const title = sentence(name).slice(0, -1);
    const input = element('input', { type: 'radio', name: 'picture', value: name, ariaLabel: title });
    input.addEventListener('change', () => this.choose(name));
    byId('pictures').append(element('label', { title }, input, element('img', { src: address, alt: '' })));
    this.choices.set(name, { input, address });
  }

  private async open(file: File): Promise<void> {
    try {
      this.add(OWN, await cropToSquare(file));
      this.choose(OWN);
      this.status.interject('Your image is on the board. It never leaves this browser.');
    } catch (error) {
      this.status.interject(sentence(messageOf(error)), 'error');
    }
  }

  private acceptDrops(): void {
    const mark = (dropping: boolean): boolean => document.body.classList.toggle('dropping', dropping);
    addEventListener('dragover', (event) => {
      if (mark(event.dataTransfer?.types.includes('Files') === true)) event.preventDefault();
    });
    addEventListener('dragleave', () => mark(false));
    addEventListener('drop', (event) => {
      mark(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.open(file);
    });
  }
}
