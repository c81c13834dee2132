// @ts-check
// The studio's routes, as the chat page uses them. Every failure is an Error with a sentence for the owner.

/** @typedef {{type: "delta", text: string, afresh: boolean} | {type: "message" | "end"}} TurnNews */

/**
 * @param {string} address
 * @param {object} [body] makes it a POST
 * @returns {Promise<Response>}
 */
async function request(address, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  // With this header, a poll does not use up a notice that is meant for the next page.
  const response = await fetch(address, body ? post : { headers: { "HX-Request": "true" } }).catch(() => {
    throw new Error("The studio does not answer. Check that it is running, then try again.");
  });
  if (response.status === 401) {
    throw new Error("You are signed out. Reload the page to sign in; what you typed is kept.");
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail ?? `The studio answered with error ${response.status}.`);
  }
  return response;
}

/**
 * @param {string} address
 * @returns {Promise<Document | null>} what the studio rendered; null when it has nothing new
 */
export async function rendered(address) {
  const response = await request(address);
  return response.status === 204 ? null : new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {string} agent
 * @param {string} channel
 * @returns {Promise<string>} the new conversation's id
 */
export async function begin(agent, channel) {
  const response = await request(`/api/v1/agents/${agent}/conversations`, { channel });
  return (await response.json()).id;
}

/**
 * @param {string} confirmation
 * @param {boolean} confirm
 */
export async function answer(confirmation, confirm) {
  await request(`/api/v1/confirmations/${confirmation}/answer`, { confirm });
}

/**
 * Resolves once the message is stored.
 *
 * @param {string} conversation
 * @param {string} text
 * @returns {Promise<AsyncGenerator<TurnNews>>}
 */
export async function send(conversation, text) {
  return eventsOf(await request(`/api/v1/conversations/${conversation}/messages/stream`, { text }));
}

/**
 * EventSource cannot post, so the stream is read here. Each event is one line of JSON.
 *
 * @param {Response} response
 * @returns {AsyncGenerator<TurnNews>}
 */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
  }
}
