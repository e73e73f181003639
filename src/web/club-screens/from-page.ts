// All that the files in this folder use from outside it. This file is bundled with the page, which hands it to their
// script, so that there is one Preact, one client and one memory. The build takes the JSX functions from here too.

export { Fragment } from "preact";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { jsx, jsxs } from "preact/jsx-runtime";
export { isAway } from "../../club/standing.ts";
export { GAME_LIMITS } from "../../game/limits.ts";
export { PROGRAM } from "../../game/state.ts";
export { CLUB_LIMITS } from "../../protocol/club-wire.ts";
export { counted } from "../../text/counts.ts";
export { shellWord } from "../../text/shell-word.ts";
export { gameAddress, gamesAddress, linkTo } from "../club/addresses.ts";
export { BackToClub } from "../club/back-to-club.tsx";
export { Challenges, useChallengeInTitle } from "../club/challenges.tsx";
export { EndField, submittedEnd } from "../club/end-field.tsx";
export { canBeChallenged, kindOf, memberOf, Name } from "../club/members.tsx";
export { usePlay } from "../club/use-play.ts";
export { CopyField } from "../copy-field.tsx";
export { download, fileNamePart } from "../download.ts";
export { Countdown } from "../game/clock.tsx";
export { nameRules } from "../game/rules.ts";
export { NameField } from "../name-field.tsx";
export { OtherDevice } from "../other-device.tsx";
export { Alert, submittedName, Title } from "../parts.tsx";
export { QrCode } from "../qr-code.tsx";
export { IS_LOCAL } from "../server.ts";
export { amendClubNote } from "../store/club-notes.ts";
export { clubAt } from "../store/clubs.ts";
export { client, describeConnectionFault } from "../store/connection.ts";
export { forgetMember, joinClub } from "../store/memberships.ts";
export { memory } from "../store/memory.ts";
export { useTabTitle } from "../use-tab-title.ts";
export { useTask } from "../use-task.ts";
