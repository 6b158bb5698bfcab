// A number is nearly always replaced, not edited, so it is selected whole. A second tap places the caret.
const isNumber = (element) => element.inputMode === "numeric";

export function startSelecting() {
  let lastTapped, isSecondTap, toReplace;
  const selectAgain = () => {
    if (toReplace === document.activeElement && toReplace.value && toReplace.selectionStart === toReplace.selectionEnd) {
      toReplace.select();
    }
  };
  addEventListener("focusin", ({ target }) => isNumber(target) && target.select());
  addEventListener("pointerdown", ({ target }) => {
    // The focus alone does not tell: Safari leaves it in a field when a button is tapped.
    isSecondTap = target === lastTapped && target === document.activeElement;
    lastTapped = target;
  });
  addEventListener("click", ({ target }) => {
    if (isNumber(target) && !isSecondTap) toReplace = target;
    selectAgain();
  });
  // WebKit puts a caret where the tap was, even after the click. So the selection is held until the player's next move.
  document.addEventListener("selectionchange", selectAgain);
  addEventListener("pointerdown", () => (toReplace = null), true);
  // A quick key can come before the news of that caret.
  const typed = () => {
    selectAgain();
    toReplace = null;
  };
  for (const key of ["keydown", "beforeinput"]) addEventListener(key, typed, true);
}
