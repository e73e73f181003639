import { useLayoutEffect, useState } from "preact/hooks";
import type { Area } from "../../scenario/picture/area.ts";
import { isResult, type JobResult } from "./messages.ts";
import { startJob } from "./resolver.ts";
import type { Sheet } from "./sheet.ts";

interface CloseUp {
  readonly answer?: JobResult;
  /** The last answer stands until the next has come. */
  readonly isBusy?: boolean;
}

/** Reads a sheet again, for a picture of one area and the lines of its symbols. */
export function useCloseUp({ name, source, outcome }: Sheet, area: Area | undefined): CloseUp {
  const [closeUp, setCloseUp] = useState<CloseUp>({});
  useLayoutEffect(() => {
    if (!area) return setCloseUp({});
    setCloseUp({ ...closeUp, isBusy: true });
    return startJob({ name, source, area }, (news) => {
      if (isResult(news)) setCloseUp({ answer: news });
    });
  }, [outcome, area?.x, area?.y, area?.width, area?.height]);
  return closeUp;
}
