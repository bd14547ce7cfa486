/** What both pages need of the game's own look, without the rest of the game. */
import "../generated.css";
import "../styles/art.css";
import "../styles/pages.css";
import "./editor.css";
