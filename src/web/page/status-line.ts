import { element } from '../../support/element.js';
import { byId, rescueFocus, setText } from './dom.js';

export type Tone = 'plain' | 'busy' | 'good' | 'warning' | 'error';
/** Buttons by their labels. */
export type Offers = Readonly<Record<string, () => void>>;

/** The one place under the board where the page speaks. */
export class StatusLine {
  private readonly box = byId('status');
  private readonly offers = byId('status-offers');

  get showsError(): boolean {
    return this.box.dataset.tone === 'error';
  }

  say(text: string, tone: Tone = 'plain', offers: Offers = {}): void {
    this.interject(text, tone);
    this.detail('');
    rescueFocus(this.offers);
    this.offers.replaceChildren(
      ...Object.entries(offers).map(([label, action]) =>
        element('button', { type: 'button', className: 'small', onclick: () => action() }, label),
      ),
    );
  }

  /** Speaks of something else, and leaves the buttons of a search that may be running. */
  interject(text: string, tone: Tone = 'plain'): void {
    this.box.dataset.tone = tone;
    setText(byId('status-text'), text);
    if (tone === 'error') this.box.scrollIntoView({ block: 'nearest' });
  }

  /** Figures that change too often to be read aloud. */
  detail(text: string): void {
    setText(byId('status-detail'), text);
  }

  rest(): void {
    this.say('Slide a piece into the gap: click it, swipe it, or use the arrow keys.');
  }
}
