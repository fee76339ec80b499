// Asking the server.
const ANSWER_MS = 6000;
const MOST_TOLD = 3;

/** Resolves to the reply, or to null if none came. A refusal is worded as one text. */
export async function request(
  path,
  { secret = "", body = undefined, headers = {}, ms = ANSWER_MS, stop = new AbortController() } = {},
) {
  const timer = setTimeout(() => stop.abort(), ms);
  try {
    const reply = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${secret ?? ""}`, ...headers },
      body: !body || body instanceof Blob ? body : JSON.stringify(body),
      signal: stop.signal,
    });
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    if (!reply.ok && !isJson) return null; // a tunnel's own error page
    const content = await (isJson ? reply.json() : reply.blob());
    return { status: reply.status, content, refusal: reply.ok ? "" : worded(content.problems) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Of many problems, only the first errors. */
function worded(problems) {
  const meant = problems.length > MOST_TOLD ? problems.filter(({ severity }) => severity === "error") : problems;
  const texts = meant.slice(0, MOST_TOLD).map(({ message, hint }) => `${message} ${hint ?? ""}`.trim());
  return texts.join(" ") + (meant.length > MOST_TOLD ? " …" : "");
}
