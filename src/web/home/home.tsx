import type { JSX } from "preact";
import { GAME_IDS, loadGame } from "../../games/catalogue.ts";
import { useLoaded, useTitle } from "../ui/hooks.ts";

export function HomePage(): JSX.Element {
  useTitle();
  const games = useLoaded(() => Promise.all(GAME_IDS.map((id) => loadGame(id))), []);
  return (
    <div class="page">
      <h1>The games</h1>
      {games?.map(({ id, title }) => (
        <h2 key={id} class="card">
          {title}
        </h2>
      ))}
    </div>
  );
}
