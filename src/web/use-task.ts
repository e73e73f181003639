import { useRef, useState } from "preact/hooks";

export interface Task {
  readonly isBusy: boolean;
  /** Why the last run failed; empty if it did not. */
  readonly error: string;
  /** Does nothing while an earlier run is under way, so that a double click acts once. */
  run(work: () => Promise<unknown>): void;
}

export function useTask(): Task {
  const [state, setState] = useState({ isBusy: false, error: "" });
  const isRunning = useRef(false);
  const finish = (error: string): void => {
    isRunning.current = false;
    setState({ isBusy: false, error });
  };
  return {
    ...state,
    run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState({ isBusy: true, error: "" });
      work().then(
        () => finish(""),
        (error: Error) => finish(error.message),
      );
    },
  };
}
