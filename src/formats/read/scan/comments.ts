// What a file says about its boards in comments and titles.

import { parseSize, type Size } from '../../../puzzle/puzzle.js';
import { quote } from '../../../support/input-error.js';
import type { Draft } from '../draft.js';
import { atLine, type Source } from '../source.js';

const GOAL_COMMENT = /^[\s#%/"]*goal(?:[ _-]?state)?\s*[:=]\s*(.*)$/i;

/** What `# goal:`, `# size:` and `# missing piece:` lines set for the boards after them. */
export class Settings {
  private goal?: string;
  private blank?: number;
  private size?: Size;

  constructor(
    text: string,
    private readonly source: Source,
  ) {
    // A file's only goal may also stand at its foot, where no board follows.
    const foot = text
      .slice(-2000)
      .split('\n')
      .slice(text.length > 2000 ? 1 : 0);
    const comments = foot.slice(foot.findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1);
    const last = comments.map(goalOfComment).find(Boolean);
    if (last && text.match(/^[ \t"]*#[ \t]*goal/gim)?.length === 1) this.goal = last;
  }

  /** Fills in what the draft does not say itself. Adding empty fields to every line's draft would cost time. */
  applyTo(draft: Draft, takesBlank = true): Draft {
    if (this.goal && !this.source.pairs) draft.goal ??= this.goal;
    if (this.size) draft.listSize = this.size;
    if (takesBlank && this.blank !== undefined) draft.blank ??= this.blank;
    return draft;
  }

  readComment(comment: string, line: number): void {
    const blank = /^[\s#"]*missing piece:\s*(\d+)[\s,;"]*$/i.exec(comment);
    if (blank) this.blank = Number(blank[1]);
    const size = /^[\s#"]*size:\s*(\d+x\d+)[\s,;"]*$/i.exec(comment);
    if (size) this.size = atLine(line, () => parseSize(size[1]));
    const goal = goalOfComment(comment);
    if (goal) this.goal = goal;
    else if (GOAL_COMMENT.test(comment) || /^[\s#]*goal( state)?\s*$/i.test(comment)) {
      const advice = 'write "# goal:" and a name or a board';
      this.source.warn(line, `the comment ${quote(comment.trim())} sets no goal; ${advice}`);
    }
  }
}

function goalOfComment(comment: string): string | undefined {
  const stated = GOAL_COMMENT.exec(comment)?.[1].split('#')[0] ?? '';
  // A spreadsheet pads the line with separators.
  const goal = stated.slice(0, stated.split('').findLastIndex((character) => !' \t,;"'.includes(character)) + 1);
  const name = /^(blank[ _-](last|first)|spiral)\b/i.exec(goal);
  if (name) return name[0];
  const isProse = goal.includes(' ') && /\p{L}{3}/u.test(goal.replace(/none|null|array/gi, ''));
  return goal && !isProse ? goal : undefined;
}
