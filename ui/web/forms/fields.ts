// The items of a form that hold a value: choices, numbers, sliders and entries.

import { byId, focusQuietly, make, setAttribute } from "../dom";
import { type Builder, type Context, has, respond } from "./control";

function showCommon(
  field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
  context: Context,
): void {
  setAttribute(field, "aria-label", context.item.text);
  field.disabled = has(context.item, "disabled");
}

function setLimits(input: HTMLInputElement, context: Context): void {
  const { least = 0, most = 0, step = 1 } = context.item;
  Object.assign(input, { min: String(least), max: String(most), step: String(step) });
}

/** After Enter the keys are for the map again; in a dialog, Enter accepts it. */
function leaveOnEnter(input: HTMLInputElement): void {
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !input.closest("dialog")) focusQuietly(byId("map"));
  });
}

export const buildChoice: Builder = (context) => {
  const select = make("select");
  let listed = "";
  select.addEventListener("change", () => {
    respond(context, { kind: "given", number: select.selectedIndex });
  });
  return {
    element: select,
    show(): void {
      const { choices = [], value = 0 } = context.item;
      if (choices.join("\n") !== listed)
        select.replaceChildren(...choices.map((choice) => new Option(choice)));
      listed = choices.join("\n");
      if (select.selectedIndex !== value) select.selectedIndex = value;
      showCommon(select, context);
    },
  };
};

/** A text field, since a number field refuses a decimal comma in one language and a point in another. */
export const buildNumber: Builder = (context) => {
  const input = Object.assign(make("input"), {
    inputMode: has(context.item, "tight") ? "text" : "decimal",
    autocomplete: "off",
  });
  const spell = (): string => String(context.item.value ?? 0);
  let shown: string | undefined;
  const enter = (text: string): void => {
    respond(context, { kind: "given", text });
    input.value = shown = spell();
  };
  const stepBy = (direction: number): void => {
    enter(String((context.item.value ?? 0) + direction * (context.item.step ?? 1)));
  };
  const makeStepper = (sign: string, direction: number): HTMLElement =>
    Object.assign(make("button", "", sign), {
      tabIndex: -1,
      ariaHidden: "true",
      onclick: () => {
        stepBy(direction);
      },
    });

  input.addEventListener("change", () => {
    enter(input.value);
  });
  input.addEventListener("keydown", (event) => {
    if (has(context.item, "tight") || (event.key !== "ArrowUp" && event.key !== "ArrowDown"))
      return;
    event.preventDefault();
    stepBy(event.key === "ArrowUp" ? 1 : -1);
  });
  leaveOnEnter(input);
  const element = has(context.item, "tight")
    ? input
    : make("span", "", input, makeStepper("−", -1), makeStepper("+", 1));
  if (element !== input)
    element.focus = (): void => {
      input.focus();
      input.select();
    };
  return {
    element,
    show(): void {
      if (spell() !== shown) input.value = shown = spell();
      showCommon(input, context);
    },
  };
};

export const buildSlider: Builder = (context) => {
  const input = Object.assign(make("input"), { type: "range" });
  let isHeld = false;
  const send = (): void => {
    respond(context, { kind: isHeld ? "passing" : "given", number: input.valueAsNumber });
  };
  const letGo = (): void => {
    const wasHeld = isHeld;
    isHeld = false;
    if (wasHeld) send();
  };
  input.addEventListener("pointerdown", () => (isHeld = true));
  input.addEventListener("input", send);
  for (const type of ["change", "pointerup", "pointercancel"]) input.addEventListener(type, letGo);
  return {
    element: input,
    show(): void {
      const { value = 0, least = 0, most = 1 } = context.item;
      input.style.setProperty("--share", String((value - least) / (most - least)));
      showCommon(input, context);
      if (isHeld) return;
      setLimits(input, context);
      input.valueAsNumber = value;
    },
  };
};

export const buildEntry: Builder = (context) => {
  const field = context.item.lines
    ? Object.assign(make("textarea"), { wrap: "off" })
    : make("input");
  const hearsTyping = has(context.item, "hears-typing");
  let shown: string | undefined;
  const enter = (): void => {
    respond(context, { kind: "given", text: field.value });
    field.value = shown = context.item.typed ?? "";
  };
  Object.assign(field, {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    dir: "auto",
  });
  if (hearsTyping)
    field.addEventListener("input", () => {
      respond(context, { kind: "passing", text: field.value });
    });
  else field.addEventListener("change", enter);
  if (field instanceof HTMLInputElement && !hearsTyping) leaveOnEnter(field);
  if (field instanceof HTMLInputElement && hearsTyping)
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || event.ctrlKey || field.closest("dialog"))
        return;
      event.stopPropagation();
      enter();
    });
  return {
    element: field,
    show(): void {
      const { typed = "", note = "" } = context.item;
      if (typed !== shown && typed !== field.value) field.value = typed;
      shown = typed;
      field.placeholder = note;
      showCommon(field, context);
    },
  };
};
