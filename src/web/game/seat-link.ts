import type { RemoteGame } from "../../client/remote-game.ts";
import { API_URL } from "../store/connection.ts";

export function privateLinkTo({ id, token }: RemoteGame): string {
  return `${API_URL}#/games/${id}?token=${token}`;
}
