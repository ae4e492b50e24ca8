/** How the program in the box is built and started on the user's machine. */

import { computed, signal } from "@preact/signals";
import { recall, remember, rememberedText } from "../../../app/preferences.ts";
import type { CodeBox } from "../programs/box.ts";
import { runtimeOf } from "../runtimes/index.ts";
import type { System } from "../runtimes/runtime.ts";

export const OWN_SYSTEM: System = /Windows/.test(navigator.userAgent) ? "windows" : "unix";

export class Launch {
  readonly #system = rememberedText("system");
  readonly system = computed<System>(() => {
    const chosen = this.#system.value;
    return chosen === "windows" || chosen === "unix" ? chosen : OWN_SYSTEM;
  });
  /** By its name. It counts only where the code does not tell. */
  readonly chosenToolchain = rememberedText("toolchain");
  /** What the user has typed in place of the usual commands. Each language has its own. */
  readonly ownCommand = signal("");

  readonly toolchains = computed(() => runtimeOf(this.box.slot.value.language).toolchains);
  readonly detected = computed(() =>
    this.toolchains.value.find(({ sign }) => sign?.test(this.box.code.value)),
  );
  readonly toolchain = computed(() => {
    const all = this.toolchains.value;
    const chosen = all.find(({ name }) => name === this.chosenToolchain.value);
    return this.detected.value ?? chosen ?? all[0];
  });
  readonly usual = computed(() =>
    this.toolchain.value.commands(this.system.value, this.box.code.value),
  );
  /** With the user's own command there is nothing to build, and no telling what the source is called. */
  readonly commands = computed(() => {
    const run = this.ownCommand.value.trim();
    return run ? { source: undefined, build: undefined, run } : this.usual.value;
  });

  constructor(private readonly box: CodeBox) {
    box.slot.subscribe(({ language }) => {
      this.ownCommand.value = recall(`command.${language}`) ?? "";
    });
  }

  chooseSystem(system: System): void {
    this.#system.value = system;
  }

  typeCommand(command: string): void {
    this.ownCommand.value = command;
    remember(`command.${this.box.slot.peek().language}`, command);
  }
}
