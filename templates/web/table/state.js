// All that the table's page knows. What has been tapped or typed, and not yet accepted, outlasts a reload.
import { pageState } from "../shared/page_state.js";
import { inBrowser, inTab } from "../shared/storage.js";

export const LONGEST_NAME = Number(document.documentElement.dataset.longestName);

export const state = Object.assign(pageState, {
  /** @type {TableJson | null} */
  view: null,
  /** @type {DoorJson | null} */
  door: null,
  joining: { code: "", name: "", mistake: "", isBusy: false, timer: undefined },
  takesCodes: true,
  isLost: false,
  wasTurnedAway: false,
  /** Why there is no view, while the host has another game open. */
  whyClosed: "",
  refusal: { text: "", timer: undefined },
  /** What an undo or a redo did. It is said until the next change. */
  said: { text: "", revision: -1 },
  /** The actions that the table has not confirmed yet, in the order in which they were made. */
  queue: JSON.parse(inTab.get("queue")) ?? [],
  /** By the id of a waiting action: how its sender is told the answer. */
  answers: new Map(),
  isSending: false,
  following: new AbortController(),
  wakeLock: null,
  /** Tiles that are tapped on the board or in the hand. They hold for one moment of the game. */
  choice: { moment: "", ids: [], guesser: null },
  reveal: { round: "", beganAt: -Infinity, timer: undefined },
  search: "",
  isFetchingResults: false,
  /** By path: what was asked for beside the view, and for which state of things. */
  fetched: {},
  /** By address: how often a picture has failed to load. */
  pictureFailures: {},
  /** Only on a class's page. */
  overview: {
    /** @type {OverviewJson | null} */
    now: null,
    address: 0, // which of the computer's addresses the QR codes have
  },
});

/** What this browser has noted for the present game. */
export function noted(name) {
  return JSON.parse(inBrowser.get(`${state.view.game}/${name}`));
}

export function note(name, value) {
  inBrowser.set(`${state.view.game}/${name}`, JSON.stringify(value));
}

/** The choice is dropped as soon as any of the `facts` changes. */
export function choiceFor(...facts) {
  const moment = JSON.stringify([state.view.game, state.view.round, ...facts]);
  if (state.choice.moment !== moment) state.choice = { moment, ids: [], guesser: null };
  return state.choice;
}

export const seatOf = (name) => state.view.players.indexOf(name);

/** Those who have not left. */
export const seated = () => state.view.seats.filter((seat) => !seat.hasLeft).map((seat) => seat.name);

export const hostMay = (action) => Boolean(state.view.host?.may.includes(action));
