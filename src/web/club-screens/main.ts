// The screens that the page fetches when a club is first opened. See from-page.ts.

export { ClubGames } from "./club-games.tsx";
export { ClubPage } from "./club-page.tsx";
