// Runs in the browser that makes a PDF, just before it prints a page. It waits for the page's pictures and
// fonts, names those that failed, and gives the size of the paper in CSS pixels.
(async () => {
  const PX = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, px: 1 };
  const FINER = 8;

  const failedPictures = [];
  const decoded = [...document.images].map((image) =>
    image.decode().catch(() => image.naturalWidth || failedPictures.push(image.src.slice(0, 120))),
  );
  const fonts = [...document.fonts];
  await Promise.allSettled([...decoded, ...fonts.map((font) => font.load())]);
  const failedFonts = fonts.filter((font) => font.status === "error").map((font) => font.family);

  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const pages = rules.filter((rule) => rule instanceof CSSPageRule && !rule.selectorText);
  const stated = (name) => pages.map((page) => page.style.getPropertyValue(name)).findLast(Boolean) ?? "";
  const sides = [...stated("size").matchAll(/([\d.]+)(mm|cm|in|pt|px)/g)].map(([, n, unit]) => n * PX[unit]);
  const size = sides.length ? [sides[0], sides.at(-1)] : null;

  // A browser moves every edge to a whole pixel, a quarter of a millimetre. Sheets that are cut up are therefore
  // laid out larger and printed smaller, on paper with a little to spare, which is cut off afterwards.
  const isCutUp = size !== null && stated("margin") === "0px";
  if (isCutUp) {
    document.documentElement.style.zoom = FINER;
    pages.at(-1).style.setProperty("size", size.map((side) => `${Math.ceil(side) + 2}px`).join(" "));
  }
  return { failedPictures, failedFonts, size, zoom: isCutUp ? FINER : 1 };
})();
