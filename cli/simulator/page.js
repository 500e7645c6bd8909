// A reader at the bottom stays there while a message grows, so that its buttons stay in sight.
const following = {
  bottom: true,
  paused: false,
  resume() {
    const { scrollHeight, scrollTop, clientHeight } = ui.timeline;
    this.paused = false;
    this.bottom = scrollHeight - scrollTop - clientHeight < 40;
  },
};

{
  const pane = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");

  const notePictureHeights = () => {
    for (const picture of list.querySelectorAll("img.attachment-image")) {
      if (!picture.naturalHeight) continue;
      const { style } = picture.closest(".channel-message");
      style.setProperty("--picture-height", `${picture.offsetHeight}px`);
    }
  };
  list.addEventListener("load", notePictureHeights, true);
  window.addEventListener("resize", notePictureHeights);

  let height = 0;
  pane.addEventListener("scroll", () => {
    if (pane.scrollHeight === height && !following.paused) following.resume();
  });
  new ResizeObserver(() => {
    height = pane.scrollHeight;
    if (following.bottom) pane.scrollTop = height;
  }).observe(list);
}

// When an edit changes what a menu has chosen, the menu shows that, not an earlier choice.
{
  const chosenBefore = new Map();
  const follow = (part) => {
    if (!part || typeof part !== "object") return;
    if (!part.control_key || !Array.isArray(part.options)) return Object.values(part).forEach(follow);
    const chosen = part.options.filter((each) => each.default).map((each) => String(each.value));
    if (chosenBefore.get(part.control_key) === chosen.join()) return;
    chosenBefore.set(part.control_key, chosen.join());
    selections.renderOptions().onReconcileDraft(part.control_key, chosen);
  };
  const { observe } = selections;
  selections.observe = (snapshot, ...rest) => {
    follow(snapshot);
    observe(snapshot, ...rest);
  };
}
