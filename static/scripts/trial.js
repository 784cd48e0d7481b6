// Follows the bots while they play a pack.

const PAUSE = 1000;
const panel = document.getElementById("trial");

while (panel?.querySelector("[data-busy]")) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  // A server that is restarting is simply asked again.
  const reply = await fetch(panel.dataset.source).catch(() => null);
  if (reply?.ok) panel.innerHTML = await reply.text();
  else if (reply?.status === 403 || reply?.status === 404) location.reload();
}
