import type { VNode } from "preact";
import { useState } from "preact/hooks";

const MINUTE_MS = 60_000;
const NEVER = "Never";
const AT_A_TIME = "At a set time";
const MINUTES_IN: Readonly<Record<string, number>> = {
  "In 15 minutes": 15,
  "In 45 minutes": 45,
  "In 2 hours": 2 * 60,
  "In a day": 24 * 60,
  "In a week": 7 * 24 * 60,
};

/** Asks when a club ends. A span only fills in the time, so what is sent is what the organiser sees. */
export function EndField({ endsAt = null }: { endsAt?: string | null }): VNode {
  const [choice, setChoice] = useState(endsAt ? AT_A_TIME : NEVER);
  const [time, setTime] = useState(endsAt ? localTime(Date.parse(endsAt)) : "");

  function choose(chosen: string): void {
    setChoice(chosen);
    const minutes = MINUTES_IN[chosen];
    if (minutes) setTime(localTime(MINUTE_MS * (Math.ceil(Date.now() / MINUTE_MS) + minutes)));
  }

  function type(typed: string): void {
    setChoice(AT_A_TIME);
    setTime(typed);
  }

  return (
    <div class="fields end-field">
      <label class="field">
        Ends
        <select value={choice} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {[NEVER, ...Object.keys(MINUTES_IN), AT_A_TIME].map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </label>
      {choice !== NEVER && (
        <label class="field">
          Time of the end
          <input
            name="endsAt"
            type="datetime-local"
            required
            value={time}
            onChange={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
      )}
    </div>
  );
}

/** What a form's `EndField` holds, as an ISO time; null for no end. */
export function submittedEnd(form: FormData): string | null {
  return form.has("endsAt") ? new Date(String(form.get("endsAt"))).toISOString() : null;
}

/** As the input wants it: in this device's time zone, to the minute. */
function localTime(time: number): string {
  const offset = MINUTE_MS * new Date(time).getTimezoneOffset();
  return new Date(time - offset).toISOString().slice(0, "2000-01-01T00:00".length);
}
