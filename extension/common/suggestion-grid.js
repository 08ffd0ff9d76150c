/** Ten suggestions in ten fixed places. A new ranking changes as few of them as it can. */

import { el, fill } from "./dom.js";
import { onMac } from "./platform.js";
import { tagKey } from "./vocabulary.js";

/** @typedef {import("./types.js").Suggestion} Suggestion */

const PLACES = 10;

/** Held with a digit to pick. On a Mac, Option with a digit types characters such as `#`. */
export const PICK_MODIFIER = onMac ? "Control" : "Alt";

/**
 * Suggestions that are still ranked keep their places, and so do the held ones, ranked or not.
 * Newcomers take the other places, best first.
 * @param {(Suggestion | null)[]} places
 * @param {Suggestion[]} ranking
 * @param {(place: number) => boolean} isHeld
 */
export function rearrange(places, ranking, isHeld) {
  const held = new Set(places.flatMap((old, at) => (old && isHeld(at) ? [tagKey(old.tag)] : [])));
  // A held place is taken from the end of the ranking, or a strong newcomer would have none.
  let free = places.length - held.size;
  const fitting = ranking.filter(({ tag }) => held.has(tagKey(tag)) || free-- > 0);
  const waiting = new Map(fitting.map((suggestion) => [tagKey(suggestion.tag), suggestion]));
  const kept = places.map((old, place) => {
    if (!old) return null;
    const renewed = waiting.get(tagKey(old.tag));
    waiting.delete(tagKey(old.tag));
    return renewed ?? (isHeld(place) ? { ...old, confident: false } : null);
  });
  const newcomers = [...waiting.values()];
  return kept.map((suggestion) => suggestion ?? newcomers.shift() ?? null);
}

/**
 * @param {(tag: string) => boolean} isPicked
 * @param {(tag: string, byPointer: boolean) => void} onToggle
 * @param {() => void} onLeave Called when an arrow key leaves by the bottom edge.
 */
export function suggestionGrid(isPicked, onToggle, onLeave) {
  /** @type {(Suggestion | null)[]} */
  let places = Array(PLACES).fill(null);
  /** @type {Suggestion[]} */
  let ranking = [];

  const buttons = places.map((_, place) =>
    el("button", {
      type: "button",
      class: "suggestion",
      "aria-keyshortcuts": `${PICK_MODIFIER}+${(place + 1) % PLACES}`,
      onclick: (/** @type {MouseEvent} */ event) => toggle(place, event.detail > 0),
      onkeydown: (event) => move(event, place),
    }),
  );
  const element = el(
    "div",
    { class: "suggestions", role: "toolbar", "aria-label": "Suggested tags", "aria-busy": true },
    buttons,
  );
  element.addEventListener("pointerleave", () => arrange(false));

  /**
   * @param {number} place
   * @param {boolean} [byPointer]
   */
  function toggle(place, byPointer = false) {
    const suggestion = places[place];
    if (suggestion) onToggle(suggestion.tag, byPointer);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} place
   */
  function move(event, place) {
    const columns = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    if (!(event.key in steps)) return;
    event.preventDefault();
    const next = place + steps[event.key];
    if (places[next]) buttons[next].focus();
    else if (event.key === "ArrowDown") onLeave();
  }

  /** @param {boolean} holdHovered */
  function arrange(holdHovered) {
    const held = holdHovered ? ":hover, :focus" : ":focus";
    places = rearrange(places, ranking, (place) => buttons[place].matches(held));
    draw();
  }

  function draw() {
    const first = places.findIndex(Boolean);
    buttons.forEach((button, place) => {
      const suggestion = places[place];
      button.tabIndex = place === first ? 0 : -1;
      drawPlace(button, suggestion, (place + 1) % PLACES, !!suggestion && isPicked(suggestion.tag));
    });
  }

  draw();
  return {
    element,
    draw,
    toggle,
    focus: () => buttons[places.findIndex(Boolean)]?.focus(),
    visible: () => places.filter((suggestion) => suggestion !== null),
    /**
     * @param {Suggestion[]} suggestions
     * @param {boolean} afresh Whether to forget the places, as for another page.
     */
    show(suggestions, afresh) {
      if (afresh) places = Array(PLACES).fill(null);
      ranking = suggestions;
      arrange(true);
    },
  };
}

/**
 * @param {HTMLButtonElement} button
 * @param {Suggestion | null} suggestion
 * @param {number} digit
 * @param {boolean} picked
 */
function drawPlace(button, suggestion, digit, picked) {
  button.disabled = !suggestion;
  button.setAttribute("aria-hidden", String(!suggestion));
  button.setAttribute("aria-pressed", String(picked));
  button.classList.toggle("confident", !!suggestion?.confident);
  button.title = suggestion ? `${suggestion.tag}: ${suggestion.reason}` : "";
  if (!suggestion) return fill(button);
  fill(
    button,
    el("kbd", { "aria-hidden": true }, picked ? "✓" : digit),
    el("bdi", { class: "name" }, suggestion.tag),
    suggestion.new && el("span", { class: "badge" }, "new"),
    el("span", { class: "reason" }, suggestion.reason),
    suggestion.confident && el("span", { class: "visually-hidden" }, "confident"),
  );
}
