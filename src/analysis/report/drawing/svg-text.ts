import { parseHTML } from 'linkedom';
import type { Figure } from '../figure.js';
import { drawFigure } from './draw.js';

/** linkedom does not escape attributes for XML, so a drawing keeps users' text in elements alone. */
export function svgText(figure: Figure): string {
  const svg = drawFigure(figure, parseHTML('<!doctype html><html><body></body></html>').document);
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return svg.outerHTML;
}
