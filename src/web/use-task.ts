import { useMemo } from "preact/hooks";
import { Task } from "./store/task.ts";

/** A task that lasts as long as its component. */
export function useTask(): Task {
  return useMemo(() => new Task(), []);
}
