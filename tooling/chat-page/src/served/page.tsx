import "../chat.css";
import "./page.css";
import { render } from "preact";
import { fetchSetup } from "./server.ts";
import { Study } from "./study.tsx";
import { Trial } from "./trial.tsx";

const setup = await fetchSetup();
const isStudy = "questions" in setup;

render(
  <>
    <header>
      <h1>Turnwise</h1>
      <p>{isStudy ? "User study" : setup.name}</p>
      {!isStudy && setup.isSynthetic && <p class="tw-tag">synthetic data</p>}
    </header>
    <main>{isStudy ? <Study {...setup} /> : <Trial {...setup} />}</main>
  </>,
  document.body,
);
