// The workbench's script includes this file, so it must not import the store. That would make a second store, and its
// signals would keep the workbench's components from being drawn again.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A screen's heading. It scrolls the page to its top, and takes the focus so that a screen reader hears it. */
export function Title({ children }: { children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

/**
 * Always in the page, so that its text is announced when it appears. Where its place is out of sight it floats at the
 * window's edge, until that place is scrolled to. Scrolling there unasked would move a board under a finger.
 */
export function Alert({ children }: { children: ComponentChildren }): VNode {
  const alert = useRef<HTMLParagraphElement>(null);
  const place = useRef<HTMLSpanElement>(null);
  const lastText = useRef("");
  const [isFloating, setFloating] = useState(false);

  // Set on the element itself, because it must be measured in its place and moved before the next paint.
  function floatAt(edge?: "top" | "bottom"): void {
    if (edge) alert.current?.setAttribute("data-edge", edge);
    else alert.current?.removeAttribute("data-edge");
    setFloating(edge !== undefined);
  }

  useLayoutEffect(() => {
    const text = alert.current?.textContent ?? "";
    if (!alert.current || text === lastText.current) return;
    lastText.current = text;
    floatAt();
    const { top, bottom } = alert.current.getBoundingClientRect();
    if (text && (top < 0 || bottom > innerHeight)) floatAt(top < 0 ? "top" : "bottom");
  });

  useEffect(() => {
    if (!place.current || !alert.current) return;
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && floatAt(), {
      rootMargin: `0px 0px ${-2 * alert.current.offsetHeight}px`,
    });
    observer.observe(place.current);
    return () => observer.disconnect();
  }, [isFloating]);

  return (
    <>
      {isFloating && <span ref={place} class="alert-place" />}
      <p ref={alert} class="alert" role="alert">
        {children}
        {isFloating && (
          <button type="button" class="dismiss" aria-label="Dismiss" onClick={() => floatAt()} />
        )}
      </p>
    </>
  );
}

/** A name on one line. Where it is cut, a short last word stays, since that tells "Random bot 2" from "Random bot". */
export function ShortName({ name }: { name: string }): VNode {
  const [stem, end] = name.split(/(?= \S{1,4}$)/u);
  return (
    <bdi class="short-name">
      <span>{stem}</span>
      {end}
    </bdi>
  );
}

/** What was typed into the `NameField` of a form, which stays on the page. */
export function submittedName(event: SubmitEvent): string {
  event.preventDefault();
  return String(new FormData(event.target as HTMLFormElement).get("name"));
}

interface ChoiceProps {
  readonly legend: string;
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    readonly isDisabled?: boolean;
  }[];
  readonly value: string;
  onChange(value: string): void;
}

/** A row of radio buttons. */
export function Choice({ legend, options, value, onChange }: ChoiceProps): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={legend}
            checked={option.value === value}
            disabled={option.isDisabled}
            onChange={() => onChange(option.value)}
          />
          <ShortName name={option.label} />
        </label>
      ))}
    </fieldset>
  );
}
