// Keeps a page in step with the server. Only one channel is open at a time, so updates cannot overtake each other.

const FIRST_WORD_MS = 4000; // A stream starts with a message. One that does not is being buffered on the way.
const SILENCE_MS = 35000; // Two heartbeats.
const ECHO_MS = 2500; // How long a stream may take to show something that this page did.
const POLL_MS = 1200;
const HIDDEN_POLL_MS = 5000;
const DISTRUST_MS = [15000, 60000, 300000]; // Before a stream gets another chance. One silence may be just lag.
const MOST_STREAMS = 3; // Of the six connections that a browser's tabs share.

export class Connection {
  #stream = null;
  #request = null;
  #timer = 0;
  #failures = 0;
  #silences = 0;
  #distrustedUntil = 0;
  #heard = 0;
  #name = Math.random();
  #newerStreams = new Set();
  #tabs = new BroadcastChannel("torchtable-streams");

  // `listener` has onUpdate(update), onState("streaming" | "polling" | "offline") and onRefused().
  constructor({ address, have, cursor }, listener) {
    Object.assign(this, { address, have, cursor, listener });
    this.#tabs.onmessage = ({ data }) => {
      this.#newerStreams.add(data);
      if (this.#stream && !this.#mayStream) this.#poll();
    };
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("focus", () => !this.#stream && this.#wake());
    addEventListener("pagehide", () => this.stop());
    this.#next(0);
  }

  get heard() {
    return this.#heard;
  }

  // This page changed something after hearing `heard` updates, so another is due.
  expectUpdate(heard) {
    if (!this.#stream) this.#poll();
    else if (heard === this.#heard) this.#after(ECHO_MS, () => this.#poll({ suspicious: true }));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#request?.abort();
    this.#stream = this.#request = null;
  }

  get #mayStream() {
    return !document.hidden && Date.now() > this.#distrustedUntil && this.#newerStreams.size < MOST_STREAMS;
  }

  get #url() {
    return `${this.address}?${new URLSearchParams({ have: this.have, cursor: this.cursor, hidden: document.hidden })}`;
  }

  #wake() {
    this.#newerStreams.clear();
    this.#poll();
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #next(pause) {
    if (this.#mayStream) this.#listen();
    else this.#after(pause, () => this.#poll());
  }

  #distrust() {
    this.#distrustedUntil = Date.now() + (DISTRUST_MS[this.#silences++] ?? DISTRUST_MS.at(-1));
  }

  #listen() {
    this.stop();
    this.#tabs.postMessage(this.#name);
    this.#stream = new EventSource(this.#url);
    this.#after(FIRST_WORD_MS, () => {
      this.#distrust();
      this.#poll();
    });
    this.#stream.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#poll({ suspicious: true }));
      this.listener.onState("streaming");
      this.#take(JSON.parse(data));
    };
    this.#stream.onerror = () => {
      this.stop();
      this.#after(500, () => this.#poll());
    };
  }

  async #poll({ suspicious = false } = {}) {
    this.stop();
    const request = (this.#request = new AbortController());
    this.#after(15000, () => this.#failed());
    try {
      const response = await fetch(this.#url, { signal: request.signal });
      if ([401, 403, 404, 410].includes(response.status) && response.headers.has("x-torchtable")) {
        this.stop();
        return this.listener.onRefused();
      }
      if (!response.ok) throw new Error(response.statusText);
      const update = await response.json();
      if (request.signal.aborted) return;
      if (suspicious && update.have !== this.have) this.#distrust();
      this.#failures = 0;
      this.listener.onState("polling");
      this.#take(update);
      this.#next(document.hidden ? HIDDEN_POLL_MS : POLL_MS);
    } catch {
      if (!request.signal.aborted) this.#failed();
    }
  }

  #failed() {
    this.stop();
    this.listener.onState("offline");
    this.#after(Math.min(3000, 400 * 1.5 ** this.#failures++), () => this.#poll());
  }

  #take(update) {
    if (!update.regions) return; // A heartbeat.
    this.#heard += 1;
    this.have = update.have;
    this.cursor = update.cursor;
    this.listener.onUpdate(update);
  }
}
