// The names of the forms, and the placeholders. Planning and the flags need these without the readers.
export const INPUT_FORMS = ['line', 'princeton'] as const;
export const OUTPUT_FORMS = [...INPUT_FORMS, 'boards'] as const;

/** Its groups are `board` or `goal`, their separator, and any other name. */
export const PLACEHOLDER = /\{\{(?:(board|goal)(?::(.*?))?|(grid|goal-grid|rows|columns|in|out))\}\}/gs;
