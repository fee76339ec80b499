// Problems, as the terminal shows them: what is wrong, the line with the place marked, and the cure.
import { element, fill } from "../shared/dom.js";

/** Errors open the panel. Warnings leave it shut, since their tiles are marked. */
export function showReport(panel, report, remark) {
  panel.hidden = report.problems.length === 0;
  if (panel.classList.contains("broken") !== report.broken) panel.open = report.broken;
  panel.classList.toggle("broken", report.broken);
  fill(panel, [report, remark], () => [
    element("summary", {}, element("b", {}, report.summary), " ", remark),
    ...report.problems.map(block),
    report.more && element("p", {}, report.more),
  ]);
}

function block(problem) {
  const [before, at, after] = problem.excerpt ?? [];
  return element(
    "div",
    { className: `problem ${problem.severity}` },
    element("p", { className: "where" }, element("code", {}, problem.place), element("code", {}, problem.title)),
    element("p", {}, element("b", {}, problem.message)),
    problem.excerpt &&
      element("pre", {}, element("span", {}, `${problem.line ?? ""}`), before, element("mark", {}, at), after),
    problem.hint && element("p", {}, problem.hint),
  );
}
