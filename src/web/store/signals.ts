import { Component } from "preact";

export { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

// Loading the library makes every component with state skip its parent's redraw while its props are the same objects.
// Some props change inside, such as the workbench, and some screens read the clock, so Preact's own rule is restored.
Component.prototype.shouldComponentUpdate = () => true;
