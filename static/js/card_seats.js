// Whose each seat is, by the author's link alone. An untouched card has no Python to ask, so this repeats what
// pyapp/table/reader.py and hiding.py say; tests/e2e/test_embedding_card.py holds the two to the same answer.
export const plain = (value = "") => value.trim().toLowerCase();

// For each seat: the key of what it `needs` to roll, and whether that is blank, the reader's own, or secret.
export function seatsOf(link, count) {
  const inSides = plain(link.mode) === "sides";
  const partyOf = (number) => (inSides ? plain(link[`side${number}`]) || (number === 1 ? "a" : "b") : number);
  const isNamed = Boolean(plain(link.you));
  const you = Number(link.you);
  const ownParty = isNamed ? you >= 1 && you <= count && partyOf(you) : inSides ? "a" : 1;
  const seats = Array.from({ length: count }, (_, index) => {
    const number = index + 1;
    const needs = plain(link.rule) === "dice" && !plain(link[`fixed${number}`]) ? "roll" : "score";
    return { number, needs, isBlank: !plain(link[needs + number]), isAlly: partyOf(number) === ownParty };
  });
  const blanks = seats.filter(({ isBlank }) => isBlank);
  const showsAllies = isNamed || blanks.every(({ isAlly }) => isAlly);
  const own = isNamed ? you : (blanks[0]?.number ?? 1);
  return seats.map((seat) => ({
    ...seat,
    isOwn: seat.number === own,
    isSecret: hidesScores(link) && !seat.isBlank && !(showsAllies && seat.isAlly),
  }));
}

export const hidesScores = (link) => !["", "0"].includes(plain(link.hide));
