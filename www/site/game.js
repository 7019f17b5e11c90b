// The game that the state describes, as the engine plays it.

import { computed, effect, signal } from "@preact/signals-core";
import opening from "#build/opening.js";
import { playFrom } from "../element/source.js";
import { askNow, engine } from "./engine.js";
import { asFault, orFault } from "./faults.js";
import { chosenDeck, isBoxOnTable } from "./reading.js";
import { isAtTable, isPassageInForce, state } from "./store.js";
import { draft } from "./strategy/draft.js";
import { loaded } from "./widgets.js";

/** @import { Attributes, Description, Fault, Show } from "../engine/types.js" */

/**
 * @typedef {object} Played
 * @property {Show} show
 * @property {Description} about
 * @property {Attributes} portable The game with the cards that the solver or a function chose, for
 * a table that has neither.
 */

/** @typedef {{ played?: Played, fault?: Fault }} Outcome It has neither while it is awaited. */

/** The solver takes a while, and a change is played once to check it and again to show it. */
const MOST_RECENT = 8;
/** @type {Map<string, Played>} */
const recent = new Map([
  [
    keyOf({ deal: opening.deal }),
    { show: opening.show, about: opening.about, portable: { deal: opening.deal } },
  ],
]);

/** The same text for the same game.
 * @param {Attributes} attributes */
export function keyOf(attributes) {
  return JSON.stringify(
    Object.entries(attributes)
      .filter(([, value]) => value)
      .sort(),
  );
}

/**
 * Plays a game, unless it needs the user's function. Throws if it cannot be played.
 * @param {Attributes} asked
 * @returns {Played | undefined}
 */
export function playNow(asked) {
  const key = keyOf(asked);
  if (recent.has(key)) return recent.get(key);
  const { value: show, fault } = orFault(() => askNow(asked, (options) => options.show()));
  if (fault?.say[0].code === "no-function") return undefined;
  if (!show) throw fault;
  const about = askNow(asked, (options) => options.describe());
  const portable = about.needsChoices
    ? { ...asked, choices: [...show.passes, ...show.plays].join() }
    : asked;
  if (recent.size === MOST_RECENT) recent.delete([...recent.keys()][0]);
  return recent.set(key, { show, about, portable }).get(key);
}

/**
 * A game as the reader of a passage gets it: their seat has played for them until it begins.
 * @param {Attributes} game
 * @param {Attributes} passage
 */
export function fromPassage(game, passage) {
  if (!game.seat || !passage.from || !engine.value) return game;
  let begun = game;
  const play = (/** @type {Attributes} */ tried) => {
    begun = tried;
    return askNow(tried, (options) => options.show());
  };
  return orFault(() => playFrom(play, game, passage)).value ? begun : game;
}

/** @param {Attributes} asked */
async function playWithFunction(asked) {
  const { playWithDraft } = await loaded(import("./strategy/sandbox.js"));
  return { played: playNow({ ...asked, choices: (await playWithDraft(asked)).join() }) };
}

/**
 * The outcome of whatever game `asked` describes. One that needs the user's function is played
 * again when the code changes, and never has the outcome of other code or another game.
 * @param {import("@preact/signals-core").ReadonlySignal<Attributes>} asked
 */
export function outcomeOf(asked) {
  const direct = computed(() => {
    if (!engine.value && !recent.has(keyOf(asked.value))) return {};
    const { value: played, fault } = orFault(() => playNow(asked.value));
    return played || fault ? { played, fault } : undefined;
  });
  const question = computed(() => !direct.value && keyOf({ ...asked.value, code: draft() }));
  const answer = signal({ question: "", outcome: /** @type {Outcome} */ ({}) });
  effect(() => {
    const put = question.value;
    // Half-typed code in the lab is not run.
    if (!put || !isAtTable.value || answer.peek().question === put) return;
    playWithFunction(asked.peek())
      .catch((thrown) => ({ fault: asFault(thrown) }))
      .then((outcome) => {
        if (question.peek() === put) answer.value = { question: put, outcome };
      });
  });
  return computed(
    () =>
      /** @type {Outcome} */ (
        direct.value ?? (answer.value.question === question.value ? answer.value.outcome : {})
      ),
  );
}

/** The game with What if's changes. */
const changed = computed(() => ({ ...state.game.value, ...state.changes.value }));
export const isAltered = computed(() => keyOf(changed.value) !== keyOf(state.game.value));
/** The same, as the table is to play it. */
export const asked = computed(() =>
  fromPassage(changed.value, isPassageInForce.value ? state.passage.value : {}),
);
const ofAsked = outcomeOf(asked);

/** The box's game as far as an illegal card, if it has one. */
export const misplayed = computed(() => {
  const { show, deal } = chosenDeck.value?.fault ?? {};
  const begun = show && orFault(() => playNow({ deal })).value;
  return begun && { ...begun, show };
});

export const outcome = computed(
  () => /** @type {Outcome} */ (misplayed.value ? { played: misplayed.value } : ofAsked.value),
);

/** @type {Played | undefined} */
let latest;

/** The last game that could be played. It is what the table shows. */
export const played = computed(() => {
  latest = outcome.value.played ?? latest;
  return latest;
});

/** Whether that is the game of the box and the changes, and not an earlier one. */
export const isCurrent = computed(() => isBoxOnTable.value && !!outcome.value.played);
