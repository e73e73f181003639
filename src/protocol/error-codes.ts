/** Every error of the API, by HTTP status. The server's replies and the OpenAPI document both come from it. */
export const ERRORS = {
  400: { meaning: "Malformed", codes: ["bad_json", "bad_request", "bad_name", "bad_cell"] },
  401: {
    meaning: "A token or the access code is missing or wrong",
    codes: ["no_token", "wrong_token", "no_access_code", "wrong_access_code"],
  },
  403: {
    meaning: "Not allowed to this player, in this game or club, or from this site",
    codes: [
      "not_host",
      "not_your_seat",
      "hints_off",
      "club_game",
      "not_organiser",
      "not_member",
      "club_closed",
      "foreign_origin",
      "foreign_host",
    ],
  },
  404: {
    meaning: "No such route, game, player, club or member",
    codes: ["unknown_route", "unknown_game", "unknown_player", "unknown_club", "unknown_member"],
  },
  405: { meaning: "The route does not take this method", codes: ["wrong_method"] },
  409: {
    meaning: "The wrong turn or phase, no room, or a locked lobby",
    codes: [
      "already_started",
      "not_started",
      "game_over",
      "not_over",
      "game_full",
      "game_locked",
      "too_few_players",
      "not_your_turn",
      "stale_turn",
      "out_of_game",
      "name_taken",
      "club_full",
      "nothing_due",
      "club_ended",
      "challenge_gone",
      "challenge_declined",
    ],
  },
  413: { meaning: "Too large", codes: ["body_too_large", "result_too_large"] },
  422: {
    meaning: "Against the rules",
    codes: [
      // These refuse a request about a game.
      "bad_settings",
      "fleet_does_not_fit",
      "bad_fleet",
      "bad_target",
      "unknown_weapon",
      "unknown_bot",
      "bad_opponent",
      "out_of_ammo",
      "wrong_shot_count",
      "off_board",
      "repeated_shot",
      "idempotency_key_reused",
      // These refuse a scenario file.
      "empty_file",
      "not_text",
      "bad_gzip",
      "short_record",
      "bad_number",
      "ambiguous_number",
      "bad_name",
      "duplicate_name",
      "bad_length",
      "bad_direction",
      "wrong_ship_count",
      "ship_outside",
      "ships_overlap",
      "second_scenario",
      "limit_exceeded",
    ],
  },
  // This clears up without anyone's help, so it must not be a 5xx, which would raise the owner's alarm.
  429: { meaning: "The game or club is changing too quickly to save; try again", codes: ["busy"] },
  500: {
    meaning: "The server failed, which may pass; or the stored game or club is damaged, which will not",
    codes: ["internal", "damaged_game", "damaged_club"],
  },
} as const;

/** An HTTP status with which the API refuses or fails. */
export type ErrorStatus = keyof typeof ERRORS;

/** The codes that come with a status; by default, every code of the API. */
export type ErrorCode<Status extends ErrorStatus = ErrorStatus> = (typeof ERRORS)[Status]["codes"][number];

/** The status of each code. `bad_name` has two, and the first is given: it is 422 only in a scenario file. */
export const ERROR_STATUSES = Object.fromEntries(
  Object.entries(ERRORS)
    .flatMap(([status, { codes }]) => codes.map((code) => [code, Number(status)]))
    .reverse(),
) as Readonly<Record<ErrorCode, ErrorStatus>>;
