import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "./from-page.ts";

/** The width of an element, and the height from its top to the foot of the first screenful. Both are in rem. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

export function useRoom(element: RefObject<HTMLElement | null>): Room {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);

  function measure(): void {
    if (!element.current) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const box = element.current.getBoundingClientRect();
    // Whole numbers, so that a fraction of a pixel cannot draw the page again and again.
    setWidth(Math.floor(box.width / rem));
    setHeight(Math.floor((document.documentElement.clientHeight - box.top - scrollY) / rem));
  }

  useLayoutEffect(measure, []);
  useEffect(() => {
    // The body's size changes when something appears above the element.
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    if (element.current) observer.observe(element.current);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return { width, height };
}
