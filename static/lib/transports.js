// The two ways to carry Engine.IO 4 packets. Each takes `onPacket(text)` and `onEnd()`, and gives `send` and `close`.

const PATH = "/socket.io/?EIO=4&transport=";
const BETWEEN_PACKETS = "\x1e";
const GOODBYE_MS = 2000;

export function webSocket(onPacket, onEnd) {
  let socket;
  try {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${PATH}websocket`);
  } catch {
    // A locked-down browser may refuse even to try.
    queueMicrotask(onEnd);
    return { send() {}, close() {} };
  }
  socket.onmessage = ({ data }) => onPacket(data);
  socket.onclose = onEnd;
  return { send: (packet) => socket.send(packet), close: () => socket.close() };
}

export function polling(onPacket, onEnd) {
  const abort = new AbortController();
  let session = "";

  async function ask(options) {
    const response = await fetch(`${PATH}polling${session}`, { cache: "no-store", signal: abort.signal, ...options });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.text();
  }

  let sent = Promise.resolve();

  async function receive() {
    for (;;) {
      for (const packet of (await ask()).split(BETWEEN_PACKETS)) {
        session ||= `&sid=${JSON.parse(packet.slice(1)).sid}`;
        // On its own, so that a fault in drawing is not taken for one in the network.
        await new Promise((done) =>
          queueMicrotask(() => {
            done();
            onPacket(packet);
          }),
        );
      }
      // The whole answer to what was sent then comes in one request.
      await sent;
    }
  }

  receive().catch(onEnd);
  return {
    send(body) {
      sent = ask({ method: "POST", body }).catch(onEnd);
    },
    close() {
      abort.abort();
      // Unsaid, the server would queue states for this session until its ping failed.
      if (session) ask({ method: "POST", body: "1", signal: AbortSignal.timeout?.(GOODBYE_MS) }).catch(() => {});
    },
  };
}
