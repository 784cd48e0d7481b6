// Asks the server what an option would do, one request at a time however fast the pointer moves.

const PAUSE_MS = 40;

export const written = (point) => point.map((length) => length.toFixed(3)).join(",");

export function addressOf(option, points = []) {
  const query = new URLSearchParams([["option", option.value], ...points.map((point) => ["point", written(point)])]);
  return `${option.form.getAttribute("action")}/preview?${query}`;
}

async function fetched(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10000) }).catch(() => null);
  return response?.status === 200 ? response.json().catch(() => null) : null;
}

// Gives a function that takes the address of the preview that is wanted now, or null for none.
// `show` gets each reply, or null, with its address.
export function follower(show) {
  let wanted = null;
  let shown = null;
  let busy = false;

  async function catchUp() {
    busy = true;
    while (wanted && wanted !== shown) {
      const address = wanted;
      const preview = await fetched(address);
      if (wanted) show(preview, (shown = address));
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    busy = false;
  }

  return (address) => {
    wanted = address;
    if (!address) show(null, (shown = null));
    else if (!busy) catchUp();
  };
}
