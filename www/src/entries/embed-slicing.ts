import "../viewer/playback/small-maps.css";

export * from "../features/figure/slicing.ts";
