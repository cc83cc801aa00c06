// The WebSocket-only part of Socket.IO (protocol 5 over Engine.IO 4): enough to listen.

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
const LATE_PING_MS = 3000;
const HANDSHAKE_MS = 5000;

/**
 * Stay connected for good. `onEvent(name, data)` gets each event, and `onStatus` one of
 * "live", "lost" or "refused"; after "refused" it stops trying.
 */
export function listen({ namespace = "", auth = {}, onEvent, onStatus }) {
  const prefix = namespace ? `${namespace},` : "";
  let retryMs = FIRST_RETRY_MS;

  function connect() {
    const socket = new WebSocket(`ws://${location.host}/socket.io/?EIO=4&transport=websocket`);
    let silenceMs = HANDSHAKE_MS;
    let watchdog = setTimeout(drop, silenceMs);

    function close() {
      clearTimeout(watchdog);
      socket.onmessage = socket.onclose = null;
      socket.close();
    }

    // A pulled cable closes nothing, so silence counts as a loss too.
    function drop() {
      close();
      onStatus("lost");
      // The jitter keeps a room full of phones from all coming back at once.
      setTimeout(connect, retryMs * (0.5 + Math.random()));
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    }

    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      if (data[0] === "0") {
        silenceMs = JSON.parse(data.slice(1)).pingInterval + LATE_PING_MS;
        socket.send(`40${prefix}${JSON.stringify(auth)}`);
      }
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, silenceMs);
      if (data === "2") {
        socket.send("3");
      } else if (data === "1") {
        drop();
      } else if (data.startsWith("41") || data.startsWith("44")) {
        close();
        onStatus("refused");
      } else if (data.startsWith("42")) {
        // The first events come before the connection is acknowledged, so any event means live.
        retryMs = FIRST_RETRY_MS;
        onEvent(...JSON.parse(data.slice(2 + prefix.length)));
        onStatus("live");
      }
    };
  }

  connect();
}
