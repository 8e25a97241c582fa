// The connection to plate-streamer, made again whenever it is lost. page_link.py describes the messages.

const RETRY_MS = 1000;
const SILENCE_MS = 8000; // the status comes twice a second

export class Link {
  #socket;
  #silence;
  #wishes = "";

  /** Handlers: open(), lost(), status(status), visit(visit) and async frame(camera, time, jpeg). */
  constructor(handlers) {
    this.on = handlers;
    this.#connect();
  }

  watch(wishes) {
    const text = JSON.stringify({ watch: wishes });
    if (text === this.#wishes || this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send((this.#wishes = text));
  }

  #connect() {
    const socket = new WebSocket(new URL("page-link", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.on.open();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#expectNews();
      if (typeof data !== "string") return this.#receiveFrame(socket, new Uint8Array(data));
      const { status, visit } = JSON.parse(data);
      return status ? this.on.status(status) : this.on.visit(visit);
    };
    this.#socket = socket;
    this.#wishes = "";
    this.#expectNews();
  }

  async #receiveFrame(socket, bytes) {
    const end = bytes.indexOf(10);
    const { camera, time } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    try {
      await this.on.frame(camera, time, new Blob([bytes.subarray(end + 1)], { type: "image/jpeg" }));
    } finally {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ shown: camera }));
    }
  }

  // A pulled cable closes nothing.
  #expectNews() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  #lose() {
    clearTimeout(this.#silence);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.on.lost();
    setTimeout(() => this.#retry(), RETRY_MS);
  }

  // A refused WebSocket does not say why, and a restart may have changed the token.
  async #retry() {
    const signal = AbortSignal.timeout(SILENCE_MS);
    const answer = await fetch("api/cameras", { signal }).catch(() => null);
    if (answer?.status === 401) location.reload();
    else if (answer?.ok) this.#connect();
    else setTimeout(() => this.#retry(), RETRY_MS);
  }
}
