// What a phone remembers. A browser that refuses storage still remembers until the page is closed.

const unsaved = new Map();

export function recall(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function forget(isUnwanted) {
  for (const name of [...unsaved.keys()].filter(isUnwanted)) unsaved.delete(name);
  try {
    for (const name of Object.keys(localStorage).filter(isUnwanted)) localStorage.removeItem(name);
  } catch {
    // Then nothing was stored.
  }
}
