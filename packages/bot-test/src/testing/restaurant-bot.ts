import { actOf, slotEntries } from "@turnwise/core-types";

const SEARCHED = ["food", "area", "pricerange"];
const FACTS = ["addr", "phone", "postcode"];

/** The sentence for an act, in words that no log has. */
function sentenceFor({ type, slots = {} }) {
  const [[slot, value] = []] = Object.entries(slots);
  const wish = { food: `${value} food`, area: `the ${value} of town`, pricerange: `a ${value} price` }[slot];
  const sentences = {
    welcomemsg: "Hello and welcome! How can I help you?",
    request: {
      food: "Which type of food do you fancy?",
      area: "Which part of town?",
      pricerange: "What price range?",
    }[slot],
    "expl-conf": value === "dontcare" ? `So any ${slot} is fine, right?` : `You want ${wish}, is that right?`,
    canthelp: `Sorry, I found no restaurant for ${Object.values(slots).join(" and ")}.`,
    offer: `I recommend ${value}.`,
    inform: {
      food: `It serves ${value} food.`,
      area: `You will find it in the ${value}.`,
      pricerange: `Its prices are ${value}.`,
      addr: `The address is ${value}.`,
      phone: `You can call them on ${value}.`,
      postcode: `The postcode is ${value}.`,
    }[slot],
    reqmore: "Anything else?",
    bye: "Goodbye.",
  };
  return sentences[type];
}

/**
 * A plain, correct bot for one call, in the styles that different people would write it:
 * - `greets`, `asksAll` (for every slot before it offers), `confirms` (every value), `asksMore`;
 * - `tells`: with an offer, the caller's "wishes", "all" that it knows, or only the "name";
 * - `layout`: a result as an act for each slot, `"reversed"`, or `"merged"` into one act;
 * - `words`: text alone, from a function of the acts, or in its `"own"` words.
 */
export function restaurantBot(rows, style = {}) {
  const {
    greets = true,
    asksAll = true,
    confirms = false,
    asksMore = false,
    tells = "wishes",
    layout,
    words,
  } = style;
  const wishes = new Map();
  const unconfirmed = new Set();
  let [asked, checked, offer] = [];

  const cell = (row, slot) => row[slot === "addr" ? "address" : slot] ?? "unknown";
  const firm = () => [...wishes].filter(([, value]) => value !== "dontcare");

  function result(slots) {
    const entries = [...new Set(slots)]
      .filter((slot) => slot !== "name")
      .map((slot) => [slot, cell(offer, slot)]);
    if (layout === "merged") return [actOf("offer", [["name", offer.name], ...entries])];
    const acts = [
      actOf("offer", [["name", offer.name]]),
      ...entries.map((entry) => actOf("inform", [entry])),
    ];
    return [...(layout === "reversed" ? acts.reverse() : acts), ...(asksMore ? [{ type: "reqmore" }] : [])];
  }

  function note(acts) {
    for (const [named, value] of acts.filter(({ type }) => type === "inform").flatMap(slotEntries)) {
      const slot = named === "this" ? asked : named;
      if (!SEARCHED.includes(slot) || wishes.get(slot) === value) continue;
      wishes.set(slot, value);
      if (confirms) unconfirmed.add(slot);
      if (slot === checked) checked = undefined;
    }
    if (acts.some(({ type }) => type === "negate")) wishes.delete(checked);
    if (acts.some(({ type }) => type === "affirm" || type === "negate")) unconfirmed.delete(checked);
  }

  function answer(acts) {
    const says = (type) => acts.some((act) => act.type === type);
    if (says("bye")) return [{ type: "bye" }];
    note(acts);
    [checked] = unconfirmed;
    asked = checked;
    if (checked) return [actOf("expl-conf", [[checked, wishes.get(checked)]])];

    const suitable = rows.filter((row) => firm().every(([slot, value]) => row[slot] === value));
    if (suitable.length === 0) return [actOf("canthelp", firm())];
    asked = SEARCHED.find((slot) => !wishes.has(slot));
    if (asked && (asksAll || wishes.size === 0)) return [actOf("request", [[asked, null]])];
    asked = undefined;

    const place = suitable.indexOf(offer);
    const isNew = place < 0 || says("reqalts");
    if (isNew) offer = suitable[(place + 1) % suitable.length];
    const questions = acts
      .filter(({ type }) => type === "request" || type === "confirm")
      .flatMap(slotEntries);
    const volunteered = { wishes: firm().map(([slot]) => slot), all: [...SEARCHED, ...FACTS], name: [] }[
      tells
    ];
    return result([
      ...(isNew || questions.length === 0 ? volunteered : []),
      ...questions.map(([slot]) => slot),
    ]);
  }

  return {
    respond(turn) {
      const opening = greets ? [{ type: "welcomemsg" }] : [];
      const acts = turn === null ? opening : answer(turn.heard[0]?.acts ?? []);
      const end = acts[0]?.type === "bye";
      if (words === undefined) return { acts, end };
      return { text: words === "own" ? acts.map(sentenceFor).join(" ") : words(acts), end };
    },
  };
}
