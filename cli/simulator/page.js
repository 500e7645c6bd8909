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

  // A reader at the bottom stays there while a message grows, so that its buttons stay in sight.
  let atBottom = true;
  let height = 0;
  pane.addEventListener("scroll", () => {
    if (pane.scrollHeight === height) atBottom = height - pane.scrollTop - pane.clientHeight < 40;
  });
  new ResizeObserver(() => {
    height = pane.scrollHeight;
    if (atBottom) pane.scrollTop = height;
  }).observe(list);
}
