/** Generous, in pixels at the plots' size of type, since text cannot be measured outside a browser. */
function characterWidth(character: string): number {
  if (/\p{Extended_Pictographic}/u.test(character)) return 16;
  if (character >= '\u1100' || /[mwMW@%]/.test(character)) return 12;
  if (/\p{Lu}/u.test(character)) return 9;
  return /[ijlt.:,;'| ]/.test(character) ? 4.2 : 7.2;
}

export function textWidth(text: string): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character), 0);
}

function leading(characters: readonly string[], room: number): string[] {
  let used = 0;
  return characters.filter((character) => {
    used += characterWidth(character);
    return used <= room;
  });
}

/** Keeps both ends, and the part around `middle` if that is given. */
function shorten(name: string, room: number, middle?: number): string {
  if (textWidth(name) <= room) return name;
  const characters = [...name];
  const usable = room - textWidth(middle === undefined ? '…' : '……');
  const end = usable / (middle === undefined ? 2 : 4);
  const head = leading(characters, end);
  const tail = leading(characters.toReversed(), end).reverse();
  if (middle === undefined) return `${head.join('')}…${tail.join('')}`;
  const start = middle - leading(characters.slice(head.length, middle).reverse(), usable / 5).length;
  const part = leading(characters.slice(start, characters.length - tail.length), usable / 2);
  return [head, part, tail].map((piece) => piece.join('')).join('…');
}

function firstDifference(name: string, other: string): number {
  const [own, others] = [[...name], [...other]];
  const place = own.findIndex((character, index) => character !== others[index]);
  return place < 0 ? own.length : place;
}

/** Names that each fit `room`, and still differ: by the part where they first do or, failing that, by a number. */
export function fitNames(names: readonly string[], room: number): string[] {
  const twinsOf = (texts: readonly string[], place: number): string[] =>
    names.filter((_, other) => other !== place && texts[other] === texts[place]);
  const plain = names.map((name) => shorten(name, room));
  const telling = names.map((name, place) => {
    const differences = twinsOf(plain, place).map((twin) => firstDifference(name, twin));
    return differences.length === 0 ? plain[place] : shorten(name, room, Math.min(...differences));
  });
  return telling.map((text, place) => {
    const number = ` (${place + 1})`;
    return twinsOf(telling, place).length === 0 ? text : shorten(names[place], room - textWidth(number)) + number;
  });
}
