// The listening part of Socket.IO (protocol 5 over Engine.IO 4): by WebSocket, or by polling where that fails.

import { polling, webSocket } from "./transports.js";
import { onWaking } from "./waking.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
const LATE_PING_MS = 3000;
const HANDSHAKE_MS = 5000;
// How long a WebSocket has to itself before polling is tried beside it.
const HEAD_START_MS = 1000;
// How long a woken page may take to catch up before it says that it has not.
const CATCH_UP_MS = 700;

/**
 * Stay connected for good. `onEvent(name, data)` gets each event, and `onStatus` one of
 * "live", "lost" or "refused"; after "refused" it stops trying.
 */
export function listen({ namespace = "", auth = {}, onEvent, onStatus }) {
  const prefix = namespace ? `${namespace},` : "";
  // The open sessions, by transport. There are two only until the WebSocket has brought a state.
  const sessions = new Map();
  let retryMs = FIRST_RETRY_MS;
  let [working, refused, hasPolled] = [null, false, false];
  let [retry, fallback, doubt] = [null, null, null];

  function open(transport) {
    let silenceMs = HANDSHAKE_MS;
    let watchdog = setTimeout(drop, silenceMs);
    const link = transport(receive, drop);
    const isOpen = () => sessions.get(transport) === close;
    sessions.set(transport, close);

    function close() {
      sessions.delete(transport);
      clearTimeout(watchdog);
      link.close();
    }

    // A pulled cable closes nothing, so silence counts as a loss too.
    function drop() {
      if (!isOpen()) return;
      close();
      if (!hasPolled) poll();
      // A WebSocket that still hangs is no reason to wait, once polling has worked and been lost.
      else if (!sessions.has(polling) && (working === polling || !sessions.size)) retryLater();
    }

    function receive(data) {
      if (!isOpen()) return;
      if (data[0] === "0") {
        silenceMs = JSON.parse(data.slice(1)).pingInterval + LATE_PING_MS;
        link.send(`40${prefix}${JSON.stringify(auth)}`);
      }
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, silenceMs);
      if (data === "2") {
        link.send("3");
      } else if (data === "1" || (data.startsWith("44") && JSON.parse(data.slice(2 + prefix.length)).data?.retry)) {
        drop();
      } else if (data.startsWith("41") || data.startsWith("44")) {
        refused = true;
        closeAll();
        report("refused");
      } else if (data.startsWith("42")) {
        const [name, value] = JSON.parse(data.slice(2 + prefix.length));
        onEvent(name, value);
        // The first state comes before the connection is acknowledged, and only a state makes the page current.
        if (name === "state") settleOn(transport);
      }
    }
  }

  function settleOn(transport) {
    [working, retryMs, hasPolled] = [transport, FIRST_RETRY_MS, true];
    clearTimeout(fallback);
    if (transport === webSocket) sessions.get(polling)?.();
    report("live");
  }

  function report(status) {
    clearTimeout(doubt);
    doubt = null;
    onStatus(status);
  }

  function poll() {
    clearTimeout(fallback);
    hasPolled = true;
    open(polling);
  }

  function closeAll() {
    clearTimeout(retry);
    clearTimeout(fallback);
    for (const close of sessions.values()) close();
  }

  function retryLater() {
    closeAll();
    working = null;
    // The jitter keeps a room full of phones from all coming back at once.
    retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    report("lost");
  }

  function connect() {
    closeAll();
    hasPolled = false;
    open(webSocket);
    if (working === polling) poll();
    else fallback = setTimeout(poll, HEAD_START_MS);
  }

  onWaking(() => {
    if (refused) return;
    retryMs = FIRST_RETRY_MS;
    doubt ??= setTimeout(report, CATCH_UP_MS, "lost");
    connect();
  });
  connect();
}
