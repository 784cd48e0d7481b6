// What this device remembers. Some browsers refuse storage, and then forget it with the page.

const unstored = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(`torchtable-${name}`);
  } catch {
    return unstored.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`torchtable-${name}`, value);
  } catch {
    unstored.set(name, String(value));
  }
}

export function forget(name) {
  try {
    localStorage.removeItem(`torchtable-${name}`);
  } catch {
    unstored.delete(name);
  }
}
