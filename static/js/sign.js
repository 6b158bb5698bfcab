// A phone's number pad has no minus, so a score that is being typed has a +/− button beside it. Nor may that button,
// or a key of the pad for real dice, take the focus from the field.
export function startSigns() {
  addEventListener("mousedown", (event) => event.target.closest(".sign, #pad") && event.preventDefault());
  addEventListener("click", ({ target }) => {
    if (!target.matches(".sign")) return;
    const input = target.parentElement.querySelector("input");
    const [, minus, rest] = /^\s*(?:([-−])|\+?)(.*)$/.exec(input.value);
    const wasSelected = input.selectionStart < input.selectionEnd;
    input.value = minus ? rest : `-${rest}`;
    if (wasSelected) input.setSelectionRange(minus ? 0 : 1, input.value.length); // the next digit still replaces it
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
