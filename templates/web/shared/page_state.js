// The part of a page's one state that the shared code looks after. Each page adds its own part to this same object.
export const pageState = {
  /** The function that draws the page. */
  Root: null,
  isDrawingDue: false,
  /** The product's own words, in the page's language. */
  texts: {},
  /** Those that are open, by their component. */
  dialogs: new Map(),
};
