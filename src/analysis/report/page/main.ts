/// <reference types="vite/client" />
import './page.css';
import { element } from '../../../support/element.js';
import type { BoardList } from '../board-list.js';
import type { Figure } from '../figure.js';
import { boardTable } from './board-table.js';
import { drawFigure } from './draw.js';

function save(svg: SVGSVGElement, name: string): void {
  const text = new XMLSerializer().serializeToString(svg);
  element('a', { href: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`, download: name }).click();
}

const data: { figures: Figure[]; boards: BoardList } = JSON.parse(document.getElementById('data')?.textContent ?? '');
for (const figure of data.figures) {
  const svg = drawFigure(figure, document);
  const holder = document.getElementById(figure.id);
  holder?.prepend(svg);
  holder?.lastElementChild?.append(
    ' ',
    element('button', { onclick: () => save(svg, `${figure.id}.svg`) }, 'Save as SVG'),
  );
}
document.getElementById('boards')?.append(...boardTable(data.boards));
