import fc from "fast-check";

// A failing property could shrink for minutes. One that runs out of time before it fails must not pass.
fc.configureGlobal({ interruptAfterTimeLimit: 45_000, markInterruptAsFailure: true });
