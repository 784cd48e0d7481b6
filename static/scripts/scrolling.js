// A list that stays at its newest entry, unless the reader has scrolled back.

export function keepAtEnd(box) {
  let following = true;
  let lastTop = 0;
  const toEnd = () => {
    if (following) box.scrollTop = box.scrollHeight;
    lastTop = box.scrollTop;
  };
  const look = () => {
    const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 24;
    if (atEnd || box.scrollTop < lastTop) following = atEnd;
    lastTop = box.scrollTop;
  };
  box.addEventListener("scroll", look);
  new MutationObserver(() => {
    look(); // The scroll event comes a frame late.
    toEnd();
  }).observe(box, { childList: true, subtree: true });
  new ResizeObserver(toEnd).observe(box);
  document.fonts.addEventListener("loadingdone", toEnd);
  toEnd();
}
